string parent(string source) { return "inherit \"" + source_file(source) + "\";\n"; }

void overriding() {
  string a = parent("int count = 1; string name() { return \"a\"; } "
     "string tell() { return name() + count++; }");
  string b = parent("private int count = 5; string name() { return \"b\" + count; } "
     "string ask() { return name(); }");
  string middle = parent(b + a + "string name() { return \"m\" + ::name(); }");
  object both = compiled(a + b);
  object heir = compiled(parent("int pad = 7;") + middle +
                         "string name() { return \"h\" + ::name() + count; }");
  IS(({ both->name(), both->tell(), both->tell(), both->ask() }), ({ "b5", "b51", "b52", "b5" }));
  IS(({ heir->tell(), heir->ask() }), ({ "hmb511", "hmb52" }));
  write_file("/left.c", "string side() { return \"left\"; }\n");
  write_file("/right.lpc", "string side() { return \"right\"; }\n");
  heir = compiled("inherit \"/left\"; inherit \"right\"; "
     "string both() { return right::side() + left::side() + ::side(); }");
  IS(heir->both(), "rightleftleft");
  IS(({ function_exists("side", heir), function_exists("none", heir) }), ({ "/right", 0 }));
  heir = compiled(parent("int hook(); int run() { return hook(); }") + "int hook() { return 3; }");
  IS(heir->run(), 3);
  heir = compiled(parent("int hook() { return 4; }") + parent("int hook(); "
     "int run() { return hook(); }"));
  IS(heir->run(), 4);
}

void access() {
  string base = parent("private int secret; nomask int fixed() { return 1; } "
     "protected int kin() { return 2; }"
                       "private int own() { return 3; } int use() { return own(); }"
                       "int self() { return this_object()->own(); }");
  object plain = compiled(base + "int mine() { return kin() + this_object()->kin(); }");
  IS(({ plain->fixed(), plain->kin(), plain->own(), plain->use(), plain->self(), plain->mine() }),
     ({ 1, 0, 0, 3, 0, 4 }));
  IS(({ function_exists("kin", plain), !!function_exists("kin", plain, 1) }), ({ 0, 1 }));
  IS(compiled(base + "int own() { return 30; }")->use(), 30);
  IS(compiled("private " + base)->use(), 0);
  IS(compiled("private " + base + "int mine() { return use(); }")->mine(), 3);
  IS(compiled(base + "int secret = 8; int get() { return secret; }")->get(), 8);
  REJECTED(base + "int f() { return secret; }", "Illegal to use private variable 'secret'");
  REJECTED(base + "int f() { return own(); }", "Illegal to call inherited private function 'own'");
  REJECTED(base + "int f() { return ::own(); }", "Called function is private");
  REJECTED(base + "int fixed() { return 0; }", "Illegal to redefine 'nomask' function 'fixed'");
  REJECTED(base + "int f() { return ::none(); }", "Unable to find the inherited function");
  REJECTED("int x; " + base, "Illegal to inherit after defining global variables");
  FAILS_HERE(compiled("inherit \"/nowhere\";"), "Error in loading object");
  write_file("/hen.c", "inherit \"/egg\";\n");
  write_file("/egg.c", "inherit \"/hen\";\n");
  FAILS(load_object("/hen"), "Inherit chain too deep");
}

void main() {
  overriding();
  access();
}
