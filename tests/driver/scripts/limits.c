// Each limit from both sides. The fixed ones are bsxmud's own.

varargs int dive(int left) { return left && dive(left - 1); }

mixed *nested(int levels) {
  mixed *list = ({});
  while (--levels) list = ({ list });
  return list;
}

string numbered(string pattern, int count) {
  return implode(allocate(count, (: replace_string($(pattern), "N", "" + $1) :)), "");
}

void sizes() {
  mixed big = allocate(15000);
  mapping map = ([]);
  FAILS(allocate(15001), "Illegal array size");
  FAILS_HERE(big += ({ 1 }), "the maximum array size is 15000");
  IS(sizeof(big), 15000);
  big = repeat_string("12345678", 1 << 17);
  IS(strlen(big), 1 << 20);
  FAILS_HERE(big += "x", "the maximum string length is 1048576");
  for (int i = 0; i < 150000; i++) map[i] = i;
  FAILS_HERE(map[-1] = 0, "Mapping too large");
  IS(({ map[0] = 5, sizeof(map) }), ({ 5, 150000 }));
  write_file("/long", big);
  IS(strlen(read_file("/long")), 1 << 18);
}

void recursion() {
  object keeper = compiled("mixed v; int save(mixed to) { v = to; "
     "return save_object(\"/deep\") && restore_object(\"/deep\"); }");
  IS(catch(dive(130)), 0);
  FAILS(dive(150), "Too deep recursion");
  IS(keeper->save(nested(100)), 1);
  FAILS(keeper->save(nested(101)), "nested too deep");
}

#ifdef __BSXMUD__
void huge_values() {
  mixed *wide = ({ "x" }), *loop = ({ 0 });
  object keeper = compiled("mixed v; int save(mixed to) { v = to; return save_object(\"/big\"); } "
     "int restore() { return restore_object(\"/big\"); }");
  string megabyte = repeat_string("12345678", 1 << 17);
  for (int i = 0; i < 9; i++) wide = allocate(1000, wide);
  FAILS(sprintf("%O", wide), "String too long");
  FAILS(sprintf("%999999999s", ""), "String too long");
  FAILS(repeat_string("x", MAX_INT), "String too long");
  FAILS(implode(allocate(15000, megabyte), ""), "String too long");
  FAILS(replace_string(megabyte, "1", megabyte), "String too long");
  IS(keeper->save(allocate(15, megabyte)) > 0 && keeper->restore(), 1);
  FAILS(keeper->save(allocate(16, megabyte)), "A save file holds at most");
  loop[0] = loop;
  FAILS(keeper->save(loop), "nested too deep");
  loop[0] = 0;
  write_file("/big.o", "v " + repeat_string("({", 200000), 1);
  FAILS(keeper->restore(), "nested too deep");
  IS(sizeof(nested(300000)), 1);  // and is then freed
  wide = allocate(15000);
  IS(catch(dive(0, wide..., wide..., wide..., wide...)), 0);
  FAILS(dive(0, wide..., wide..., wide..., wide..., wide...), "Stack overflow");
}

void compiler() {
  string chain = "";
  COMPILES("string s = \"" + repeat_string("x", 4096) + "\";");
  REJECTED("string s = \"" + repeat_string("x", 4097) + "\";", "String too long");
  COMPILES("void f() {" + numbered("int aN;", 255) + "}");
  REJECTED("void f() {" + numbered("int aN;", 256) + "}", "Too many local variables");
  COMPILES("int x = " + repeat_string("(", 499) + "1" + repeat_string(")", 499) + ";");
  REJECTED("int x = " + repeat_string("(", 500) + "1" + repeat_string(")", 500) + ";",
     "nested too deep");
  foreach (string piece in ({ "(", "({", "!", "x+", "x=", "x?1:", "x,", "(:", "f(", "x[", "(int)",
     "catch(" })) {
    REJECTED("mixed x; mixed f() { return " + repeat_string(piece, 3000), "nested too deep");
  }
  foreach (string piece in ({ "{", "if (1) ", "while (1) ", "switch (1) { case 1: " })) {
    REJECTED("void f() {" + repeat_string(piece, 3000), "nested too deep");
  }
  COMPILES("int x; void f() { if (x) ;" + repeat_string(" else if (x) ;", 1000) + "}");
  COMPILES("#define F(x) x\nint x = " + repeat_string("F(", 100) + "1" + repeat_string(")",
     100) + ";");
  REJECTED("#define F(x) x\nint x = " + repeat_string("F(", 101) + "1" + repeat_string(")",
     101) + ";", "Macros nested too deep");
  for (int i = 1; i < 60; i++) chain += sprintf("#define M%d M%d M%d\n", i, i - 1, i - 1);
  COMPILES("#define M0\n" + chain + "M17");
  REJECTED("#define M0\n" + chain + "M18", "Too much code");
  for (int i = 1; i <= 32; i++) write_file("/include/" + i,
     i < 32 ? "#include <" + (i + 1) + ">\n" : "\n");
  COMPILES("#include <1>");
  write_file("/include/0", "#include <1>\n");
  REJECTED("#include <0>", "Includes nested too deep");
  write_file("/include/wide", "/*" + repeat_string("12345678", 131000) + "*/");
  COMPILES(repeat_string("#include <wide>\n", 4));
  REJECTED(repeat_string("#include <wide>\n", 5), "Too much source");
}

void programs() {
  string parent = "inherit \"" + source_file(numbered("int vN;", 4369)) + "\";";
  COMPILES(repeat_string(parent, 15));
  REJECTED(repeat_string(parent, 15) + "int more;", "Too many global variables");
  for (int i = 0; i <= 30; i++) write_file("/link" + i + ".c",
     i < 30 ? "inherit \"/link" + (i + 1) + "\";" : "");
  FAILS(load_object("/link0"), "Inherit chain too deep");
  IS(catch(load_object("/link1")), 0);
  // Tall expressions in deep calls end before the C stack does.
  FAILS(compiled("int x; int f() { return " + repeat_string("!(x + ",
     120) + "f()" + repeat_string(")", 120) + " + x; }")->f(), "Too deep recursion");
}

void call_outs() {
  for (int i = 0; i < 1000; i++) call_out("dive", 0, 0);
  FAILS(call_out("dive", 0, 0), "Nesting call_out(0) level limit exceeded");
  for (int i = 1000; i < 100000; i++) call_out("dive", 99, 0);
  FAILS(call_out("dive", 99, 0), "Too many call_outs");
  remove_call_out();
  this_player()->finish();
}
#endif

// Each part is an evaluation of its own, with its own budget.
int main() {
  call_out("sizes", 0);
  call_out("recursion", 0);
#ifdef __BSXMUD__
  call_out("huge_values", 0);
  call_out("compiler", 0);
  call_out("programs", 0);
  call_out("call_outs", 0.01);
#else
  call_out((: this_player()->finish() :), 0);
#endif
  return 1;
}
