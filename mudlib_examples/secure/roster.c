// Who is in the game. users() would leave out those who have lost their link.

private mapping bodies = ([]);

void add(object body) {
  if (base_name(previous_object()) == LOGIN) bodies[body->query_account()] = body;
}

object query_body(string name) { return bodies[name]; }

object *query_bodies() { return values(bodies) - ({ 0 }); }
