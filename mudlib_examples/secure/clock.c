// Day and night. One call changes every picture that has a "night" state, loaded yet or not.

#define DAY_SECONDS 900
#define NIGHT_SECONDS 300

private int night;

int is_night() { return night; }

private void begin(int is_night) {
  night = is_night;
  bsx_ambient(night ? "night" : 0);
  remove_call_out("turn");
  call_out("turn", night ? NIGHT_SECONDS : DAY_SECONDS);
}

protected void turn() {
  begin(!night);
  foreach (object body in ROSTER->query_bodies())
    if (environment(body) && environment(body)->is_outdoors())
      body->hear(night ? "The sun sinks into the sea, and the stars come out."
                       : "The sun climbs over the mountains.");
}

void set_night(int wanted) {
  if (acting_as_admin() && night != wanted) turn();
}

void create() { begin(0); }
