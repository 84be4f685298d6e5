string *events = ({});
object player;
int beats;

private void note(string what) { events += ({ what + (this_player() == player ? "" : " alone") }); }

void end() {
  IS(events, ({ "at once", "pointer", "exact" }));
  IS(beats, 3);
  player->finish();
}

void heart_beat() {
  IS(this_player(), 0);
  if (++beats < 3) return;
  set_heart_beat(0);
  call_out("end", 0.3);
}

void start_beating() {
  note("exact");
  set_heart_beat(1);
}

int main() {
  int before = perf_counter_ns();
  object doomed = compiled("void go() { call_out(\"late\", 0); } "
     "void late() { check(0, \"ran\", __FILE__, 1); }");
  player = this_player();
  IS(({ time() > 1700000000, perf_counter_ns() >= before, strlen(ctime()),
     ctime(86400 * 200)[<4..] }), ({ 1, 1, 24, "1970" }));
  IS(remove_call_out(call_out("note", 100, "by handle")), 100);
  call_out("note", 50, "by name");
  IS(({ remove_call_out("note"), remove_call_out("note") }), ({ 50, -1 }));
  call_out("note", 0, "all");
  remove_call_out();
  call_out((: note, "pointer" :), 0.02);
  call_out("note", 0, "at once");
  call_out((: call_out_walltime("start_beating", 0.01) :), 0.03);
  doomed->go();
  destruct(doomed);
  return 1;
}
