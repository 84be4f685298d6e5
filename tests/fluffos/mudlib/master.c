inherit "/std/master";

int valid_hide(object ob) { return 1; }
int valid_shadow(object ob) { return 1; }

object compile_object(string name) {
  if (strsrch(name, "/virtual/") == 0) return new("/std/template", name[9..]);
  return 0;
}

mapping get_mud_stats() { return ([ "CONTACT": "admin@TMS.example.org" ]); }
