mixed any(mixed value) { return value; }

void main() {
  mixed *samples = ({ 1, 1.0, "a", this_object(), ({}), ([]), (: 1 :) });
  int *rolls = map(allocate(200), (: random(3) :));
  IS(map(samples, (: intp :)), ({ 1, 0, 0, 0, 0, 0, 0 }));
  IS(map(samples, (: floatp :)), ({ 0, 1, 0, 0, 0, 0, 0 }));
  IS(map(samples, (: stringp :)), ({ 0, 0, 1, 0, 0, 0, 0 }));
  IS(map(samples, (: objectp :)), ({ 0, 0, 0, 1, 0, 0, 0 }));
  IS(map(samples, (: arrayp :)), ({ 0, 0, 0, 0, 1, 0, 0 }));
  IS(map(samples, (: pointerp :)), ({ 0, 0, 0, 0, 1, 0, 0 }));
  IS(map(samples, (: mapp :)), ({ 0, 0, 0, 0, 0, 1, 0 }));
  IS(map(({ "größe", ({ 1, 2 }), ([ 1: 2 ]), 5 }), (: sizeof :)), ({ 5, 2, 1, 0 }));
  IS(strlen("größe"), 5);
  IS(strlen(any(0)), 0);
  IS(map(({ "12x", " -3", "x", "", 2.9, -2.9, 7, "99999999999999999999" }), (: to_int :)),
     ({ 12, -3, 0, 0, 2, -2, 7, MAX_INT }));
  IS(({ undefinedp(to_int("x")), undefinedp(to_int("0")) }), ({ 1, 0 }));
  IS(map(({ "1.5x", "x", 2, 0.25 }), (: to_float :)), ({ 1.5, 0.0, 2.0, 0.25 }));
  IS(({ abs(-3), abs(3), abs(-0.5) }), ({ 3, 3, 0.5 }));
  IS(({ min(({ 3, 1.5, 2 })), max(({ 3, 1.5, 2 })), max(({ "a", "c", "b" }), 1) }),
     ({ 1.5, 3, 1 }));
  FAILS(min(({})), "Can't find min of an empty array");
  FAILS(max(({ 1, "a" })), "Inhomogeneous array");
  IS(({ min(rolls), max(rolls), random(0), random(-5) }), ({ 0, 2, 0, 0 }));
  IS(({ sin(1), efun::cos(1.0), sqrt(16), sqrt(2.25) }), ({ 0.841471, 0.540302, 4.0, 1.5 }));
  FAILS(sqrt(-1), "sqrt(x) with (x < 0.0)");
  FAILS(sin(any(1)), "Bad argument 1 to sin()");
}
