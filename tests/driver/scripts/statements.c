int global;

string kind(mixed value) {
  string seen = "";
  switch (value) {
    case ..-1: return "negative";
    case 0: seen += "none ";
    case 1..9: seen += "few"; break;
    default: seen += "other ";
    case 2 * 50: seen += "round"; break;
    case 1000..: return "many";
  }
  return seen;
}

string way(mixed word) {
  switch (word) {
    case "n": case "nor" + "th": return "up";
    case 0: return "nowhere";
  }
  return "unknown";
}

int first_even(int *numbers) {
  foreach (int number in numbers) {
    while (1) {
      if (number % 2 == 0) return number;
      break;
    }
  }
}

void loops() {
  int i, total;
  mixed *seen = ({});
  mapping map = ([ "a": 1, "b": 2 ]);
  for (i = 0; i < 10; i++) {
    if (i == 2) continue;
    else if (i == 5) break;
    else total += i;
  }
  IS(total, 8);
  do i++; while (i < 3);
  IS(i, 6);
  for (;;) if (--i < 0) break;
  for (int k = 0; k < 4; k++) {
    int kept;
    switch (k) {
      case 1: continue;
      case 2: break;
    }
    seen += ({ kept += k });
  }
  IS(seen, ({ 0, 2, 5 }));
  seen = ({});
  foreach (global in "aö") seen += ({ global });
  foreach (mixed item in seen) seen += ({ item });
  IS(seen, ({ 97, 246, 97, 246 }));
  total = 0;
  foreach (string key, int value in map) {
    total += value;
    map[key + key] = 100;
  }
  IS(total, 3);
  IS(({ first_even(({ 1, 4, 6 })), first_even(({})) }), ({ 4, 0 }));
}

void walk(mixed whole) { foreach (mixed item in whole) global = item; }
void walk_pairs(mixed whole) { foreach (mixed key, mixed item in whole) global = key + item; }

void catching() {
  int reached;
  mapping error;
  IS(catch(reached = 1), 0);
  IS(catch(error("bad")), "*bad\n");
  IS(catch(error("bad\n")), "*bad\n");
  IS(catch(throw(({ 1 }))), ({ 1 }));
  IS(catch { reached = 2; throw("early"); reached = 3; }, "early");
  IS(reached, 2);
  IS(catch(throw(catch(error("inner")) + "outer")), "*inner\nouter");
  catch(error("noted")); reached = __LINE__;
  error = master()->query_error();
  IS(({ error["error"], error["caught"], error["line"], error["file"], error["program"],
     error["object"] }),
     ({ "*noted\n", 1, reached, __FILE__, __FILE__, this_object() }));
  IS(member_array("catching", map(error["trace"], (: $1["function"] :))) >= 0, 1);
}

void main() {
  IS(map(({ -5, 0, 9, 10, 100, 5000 }), (: kind :)),
     ({ "negative", "none few", "few", "other round", "round", "many" }));
  IS(map(({ "n", "north", 0, "x" }), (: way :)), ({ "up", "up", "nowhere", "unknown" }));
  FAILS_HERE(kind("a"), "Bad argument 1 to switch");
  FAILS_HERE(way(1), "Bad argument 1 to switch");
  FAILS_HERE(walk(0), "Bad argument 2 to foreach");
  FAILS_HERE(walk(([])), "Bad argument 2 to foreach");
  FAILS_HERE(walk_pairs(({})), "Bad argument 2 to foreach");
  loops();
  catching();
}
