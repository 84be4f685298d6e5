string order = "";
int note(string mark, int value) { order += mark; return value; }
mixed any(mixed value) { return value; }

void numbers() {
  int i = 5;
  float f = 1;
  IS(1 + 2 * 3 - 4 / 2 % 3, 5);
  IS(({ any(-7) / 2, any(-7) % 3, any(7) % -3 }), ({ -3, -1, 1 }));
  IS(any(MAX_INT) + 1, MIN_INT - 1);
  IS(({ any(MIN_INT - 1) / -1, any(MIN_INT - 1) % -1 }), ({ MIN_INT - 1, 0 }));
  IS(({ 6 & 3, 6 | 3, 6 ^ 3, ~6, 1 << 40, -8 >> 1, any(1) << 65 }),
     ({ 2, 7, 5, -7, 1099511627776, -4, 2 }));
  IS(({ 0x1F, 010, 1_000, 'A', '\n', '\'', '\\' }), ({ 31, 10, 1000, 65, 10, 39, 92 }));
  IS(({ 7 / 2.0, 1.5 + 1, 2 * 0.25, -any(1.5), 3., 25e-1 }), ({ 3.5, 2.5, 0.5, -1.5, 3.0, 2.5 }));
  IS(({ 1 == 1.0, 1 < 1.5, 2 >= 2, 2 != 2, 3 > 2 > 1 }), ({ 1, 1, 1, 0, 0 }));
  IS(({ i++, i, ++i, i--, --i }), ({ 5, 6, 7, 7, 5 }));
  IS(({ i += 3, i -= 1, i *= 4, i /= 3, i %= 5, i <<= 2, i >>= 1, i |= 3, i &= 6, i ^= 7 }),
     ({ 8, 7, 28, 9, 4, 16, 8, 11, 2, 5 }));
  IS(f, 1.0);
  IS(i = 2.9, 2);
  IS(i += 1.9, 3);
  IS(i = any(2.5), 2.5);
  IS(++f, 2.0);
  IS(f /= 4, 0.5);
  IS((int)2.5, 2.5);
  FAILS(i = any(1) / any(0), "Division by zero");
  FAILS(i = any(1.0) / any(0), "Division by zero");
  FAILS(i = any(1) % any(0), "Modulus by zero");
  IS(catch(any(1) / any(0)), 0);
  FAILS_HERE(i = any(1.5) % 2, "Bad type argument to %");
  FAILS_HERE(i = any("a") * 2, "Bad type argument to *. Had string and int.");
  FAILS_HERE(i = -any("a"), "Bad argument to unary minus");
  FAILS_HERE(i = ~any(1.0), "Bad argument to ~");
  FAILS_HERE(i = any("a") < 1, "Bad type argument to <");
}

void truth() {
  mixed a, b;
  IS(({ !0, !1, !"", !({}), !([]) }), ({ 1, 0, 0, 0, 0 }));
  IS(({ !any(0.0), any(0.0) ? 1 : 2, any(0.0) || 3, any(0.0) && 4 }), ({ 0, 2, 3, 0.0 }));
  IS(!any(0.0) ? 1 : 2, 1);
  IS(({ any(0.0) == 0, any(0.0) != 0, any(0.0) == any(0) }), ({ 0, 0, 1 }));
  IS(({ 0 || "x", "a" || "b", "a" && 5, 0 && 1 }), ({ "x", "a", 5, 0 }));
  IS(1 ? 0 ? "a" : "b" : "c", "b");
  IS(1 && a = 7, 7);
  IS(a = b = 3, 3);
  IS((a = 1, b = 2, a + b), 3);
  IS(({ any("1") == any(1), any(({})) == any(({})), any(([])) == any(([])) }), ({ 0, 1, 0 }));
}

void joining() {
  mixed text = "a", nothing;
  string first = "x", second = first;
  int *list = ({ 1 }), *alias = list;
  mapping map = ([ 1: 2 ]), same = map;
  IS(({ "n" + 1, 1 + "n", "f" + 0.5, 1.0 + "f", "a" "b" }),
     ({ "n1", "1n", "f0.500000", "1.000000f", "ab" }));
  IS(({ "" + this_object(), this_object() + "!" }),
     ({ "/scripts/operators", "/scripts/operators!" }));
  IS(({ "abc" < "abd", "b" > "abc", "a" <= "a", "é" > "z" }), ({ 1, 1, 1, 1 }));
  IS(text += 1, "a1");
  IS(text += text, "a1a1");
  first += "y";
  IS(second, "x");
  list += ({ 2 });
  IS(alias, ({ 1 }));
  IS(list += list, ({ 1, 2, 1, 2 }));
  IS(list -= ({ 1 }), ({ 2, 2 }));
  IS(map + ([ 1: 0, 3: 4 ]), ([ 1: 0, 3: 4 ]));
  map += ([ 5: 6 ]);
  IS(same, ([ 1: 2, 5: 6 ]));
  IS(({ 1, "a", 1.0, 1 }) - ({ 1, "a" }), ({ 1.0 }));
  IS(({ 3, 1, 2 }) & ({ 2, 7, 3 }), ({ 2, 3 }));
  IS(({ 3, 1 }) | ({ 9, 1, 4 }), ({ 3, 1, 4, 9 }));
  IS(nothing + "a", "0a");
  FAILS(nothing += "a", "Left hand side of += is a number");
  FAILS(nothing += ({ 1 }), "Left hand side of += is a number");
  FAILS_HERE(text = text + ({ 1 }), "Bad type argument to +. Had string and array.");
  FAILS_HERE(text = text - any("a"), "Bad type argument to -");
  FAILS_HERE(text++, "++ of non-numeric argument");
}

void sequence() {
  int *list = ({ 0, 0 });
  list[note("i", 1)] = note("v", 5);
  list = ({ note("a", 1), note("b", 2) })[note("f", 0)..note("t", 1)];
  list[0] = note("l", 1) + note("r", 2);
  IS(order, "viftablr");
}

void main() {
  numbers();
  truth();
  joining();
  sequence();
}
