int base = 10, *list = ({ base, base + 1 });
mixed unset;

int later(int);
void never_defined();
int twice(int n) { return 2 * n; }
int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
varargs mixed *optional(int first, string second) { return ({ first, second,
     undefinedp(second) }); }
mixed *gather(int first, mixed *rest...) { return ({ first, rest }); }
float as_float() { return 1; }
int as_int(float value) { return value; }
mixed as_given(float value) { return value; }
mixed nothing(void) {}
int sizeof(mixed value) { return -1; }

void calls() {
  IS(({ list, undefinedp(unset), later(1), fibonacci(15) }), ({ ({ 10, 11 }), 1, 2, 610 }));
  IS(({ optional(), optional(1, "a") }), ({ ({ 0, 0, 1 }), ({ 1, "a", 0 }) }));
  IS(({ gather(), gather(1), gather(1, 2, 3) }),
     ({ ({ 0, ({}) }), ({ 1, ({}) }), ({ 1, ({ 2, 3 }) }) }));
  IS(gather(list..., 0, list...), ({ 10, ({ 11, 0, 10, 11 }) }));
  IS(({ 1, list... }), ({ 1, 10, 11 }));
  IS(({ as_float(), as_int(2.7), as_given(1), nothing(), undefinedp(nothing()) }),
     ({ 1.0, 2, 1, 0, 0 }));
  IS(({ sizeof(list), efun::sizeof(list), cos(0.0), efun::cos(0.0) }), ({ -1, 2, 42.0, 1.0 }));
  IS(simul_caller(), this_object());
  FAILS(never_defined(), "Undefined function called: never_defined");
  FAILS(gather(unset...), "Item being expanded with ... is not an array");
}

void values() {
  int local = 1;
  function add = (: $1 + $2 + $(local) + base :);
  function bound = (: gather, 1, 2 :), *all = ({ (: twice :), twice });
  function block = function(int a, int b) { int c = a * b; return c + base; };
  object maker = compiled("function make() { return (: 1 :); }");
  function orphan = maker->make();
  local = 100;
  base = 20;
  IS(({ evaluate(add, 1, 2), add(1, 2), (*add)(1, 2, 3), all[0](4), evaluate(all[1], 5) }),
     ({ 24, 24, 24, 8, 10 }));
  IS(evaluate(bound, 3), ({ 1, ({ 2, 3 }) }));
  IS(({ evaluate(block, 2, 3), evaluate(block) }), ({ 26, 20 }));
  IS(({ evaluate((: upper_case :), "a"), evaluate((: explode, "a b" :), " "),
     evaluate((: spelled, "a" :)) }), ({ "A", ({ "a", "b" }), "'a'" }));
  IS(({ evaluate((: efun::sizeof :), list), evaluate((: base :)), evaluate(7) }), ({ 2, 20, 7 }));
  IS(evaluate((: map($1, (: $1 * $($2) :)) :), list, 3), ({ 30, 33 }));
  IS(evaluate((: previous_object() :)), this_object());
  IS(map(({ (: twice :), bound, (: abs :), (: spelled :), (: $1 :), (: base :), add, 1 }),
     (: functionp :)),
     ({ 0x42, 0x52, 3, 4, 5, 0x45, 0x55, 0 }));
  IS(({ add == add, all[0] == all[1] }), ({ 1, 0 }));
  destruct(maker);
  IS(functionp(orphan), 0x25);
  FAILS(evaluate(orphan), "of function pointer is destructed");
  FAILS(evaluate((: explode :), "a"), "Too few arguments");
  FAILS(evaluate((: explode :), "a", 1), "Bad argument 2 to explode()");
}

int later(int n) { return n + 1; }

void main() {
  calls();
  values();
}
