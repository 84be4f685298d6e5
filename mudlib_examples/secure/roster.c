// Who is in the game. users() would leave out those who have lost their link.

private mapping bodies = ([]);

void join() {
  object body = previous_object();
  if (base_name(body) == PLAYER) bodies[body->query_account()] = body;
}

object query_body(string name) { return bodies[name]; }

object *query_bodies() { return values(bodies) - ({ 0 }); }
