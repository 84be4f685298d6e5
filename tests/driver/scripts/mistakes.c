// What builders get wrong, and what FluffOS has but bsxmud has not.
string body(string code) { return "int i; string s; object o; int *a; "
     "mapping m;\nvoid g(int n) {}\nmixed f() {\n" + code + "\n}"; }

void names() {
  REJECTED(body("return nothing;"), ".c:4: error: Undefined variable 'nothing'");
  REJECTED(body("\nh();"), ".c:5: error: Undefined function h");
  REJECTED("void f() { g(); } void g() {}", "Undefined function g");
  REJECTED(body("int x; { int x; }"), "Illegal to redeclare local name 'x'");
  REJECTED(body("{ int x; } return x;"), "Undefined variable 'x'");
  REJECTED(body("int x; return (: x + 1 :);"), "Illegal to use local variable in functional");
  REJECTED(body("int x; return function() { return x; };"), "Undefined variable 'x'");
  REJECTED(body("return $1;"), "$var illegal outside");
  REJECTED(body("foreach (x in a) ;"), "'x' is not a local or a global variable");
  REJECTED("void f() {} void f() {}", "Redeclaration of function 'f'");
  REJECTED(body("efun::shutdown();"), "valid_override");
  REJECTED(body("efun::nothing();"), "Unknown efun: nothing");
}

void types() {
  REJECTED(body("i = \"a\";"), "Bad assignment ( int vs string )");
  REJECTED(body("s = 1;"), "Bad assignment");
  REJECTED(body("a = explode(s, s);"), "Bad assignment ( int * vs string * )");
  REJECTED(body("i += s;"), "Bad assignment");
  REJECTED(body("string t = ({});"), "Bad assignment");
  REJECTED(body("s = g(1);"), "Bad assignment ( string vs void )");
  REJECTED("string s = 5;", "Bad assignment");
  REJECTED("int f() { return \"a\"; }", "Type of returned value");
  REJECTED("void f() { return 1; }", "Type of returned value");
  REJECTED(body("return s == 1;"), "Invalid argument types to '==' ( string vs int )");
  REJECTED(body("return o != s;"), "Invalid argument types to '!='");
  REJECTED(body("return s < 1;"), "Invalid argument types to '<'");
  REJECTED(body("return a + 1;"), "Invalid argument types to '+'");
  REJECTED(body("return s + a;"), "Invalid argument types to '+'");
  REJECTED(body("return s - s;"), "Invalid argument types to '-'");
  REJECTED(body("return m - m;"), "Invalid argument types to '-'");
  REJECTED(body("return s * 2;"), "Invalid argument types to '*'");
  REJECTED(body("return 1.5 % 2;"), "Invalid argument types to '%'");
  REJECTED(body("return -s;"), "Bad argument to unary '-'");
  REJECTED(body("s++;"), "Bad argument to ++");
  REJECTED(body("return i[0];"), "Value indexed has a bad type");
  REJECTED(body("return a[s];"), "Bad type of index");
  REJECTED(body("return m[<1];"), "Value indexed has a bad type");
  REJECTED(body("return 1 / 0;"), "Division by zero");
  REJECTED("void x;", "variable of type void");
  COMPILES(body("s = 0; o = 0; a = ({ s }); s += 1; i = 1.5; s = (string)i; i = g(1, 2); "
     "return s == 0;"));
}

void arguments() {
  REJECTED(body("g();"), "Wrong number of arguments to 'g', expected: 1, got: 0");
  REJECTED(body("g(s);"), "Bad type for argument 1 of g");
  REJECTED(body("g(a...);"), "Illegal to pass a variable number of arguments");
  REJECTED(body("explode(s);"), "Too few arguments to 'explode'");
  REJECTED(body("time(1);"), "Too many arguments to 'time'");
  REJECTED(body("strlen(a);"), "Bad argument 1 to efun strlen()");
  REJECTED(body("tell_object(s, s);"), "Bad argument 1 to efun tell_object()");
  REJECTED(body("explode(a...);"), "Illegal to pass variable number of arguments");
  REJECTED(body("sscanf(s, s, 1);"), "");
}

void grammar() {
  REJECTED(body("i = 1\nreturn i;"),
     ".c:5: error: syntax error, unexpected 'return', expecting ';'");
  REJECTED("void f() {", "unexpected end of file");
  REJECTED(body("g(1) = 2;"), "Illegal lvalue");
  REJECTED(body("f()[0] = 2;"), "Illegal lvalue");
  REJECTED(body("break;"), "break statement outside loop");
  REJECTED(body("switch (i) { case 1: continue; }"), "continue statement outside loop");
  REJECTED(body("while (i) catch { break; };"), "Cannot break out of catch");
  LEFT_OUT(body("switch (i) { case 1: case 1: }"), "Duplicate");
  REJECTED(body("switch (i) { case 1..5: case 3: }"), "overlapping");
  REJECTED(body("switch (i) { case 1: case \"a\": }"), "Mixed case label list");
  REJECTED(body("switch (i) { case i: }"), "A constant is needed");
  REJECTED(body("switch (i) { default: }"), "need case statements");
  REJECTED(body("switch (i) { case 1: int x; }"), "syntax error");
  REJECTED(body("if (i) int x;"), "syntax error");
  REJECTED(body("return +1;"), "syntax error");
  REJECTED(body("return 'ab';"), "Illegal character constant");
  REJECTED(body("int in;"), "syntax error");
  REJECTED("void f(x) {}", "expecting a type");
  REJECTED("static int x;", "write 'nosave' or 'protected'");
  REJECTED("private public void f() {}", "Multiple access modifiers");
}

void left_out() {
  LEFT_OUT("class point { int x; }", "bsxmud does not support 'class'");
  LEFT_OUT("buffer b;", "bsxmud does not support 'buffer'");
  LEFT_OUT("void f(int ref x) {}", "bsxmud does not support 'ref'");
  LEFT_OUT("void f(int x: (: 1 :)) {}", "bsxmud does not support default arguments");
  LEFT_OUT("reset() {}", "bsxmud does not support reset() without a return type");
  LEFT_OUT(body("return i ?? 1;"), "bsxmud does not support '??'");
  LEFT_OUT(body("return `a`;"), "bsxmud does not support template strings");
  LEFT_OUT(body("return @@END\na\nEND;"), "bsxmud does not support @@ blocks");
  LEFT_OUT(body("return shadow(o);"), "Undefined function shadow");
}

void main() {
  names();
  types();
  arguments();
  grammar();
  left_out();
}
