mixed any(mixed value) { return value; }

void pieces() {
  IS(explode("a b  c", " "), ({ "a", "b", "", "c" }));
  IS(explode("//a//", "/"), ({ "", "a", "" }));
  IS(({ explode("", "/"), explode("///", "/"), explode("aö", ""), explode("a<>b", "<>") }),
     ({ ({}), ({}), ({ "a", "ö" }), ({ "a", "b" }) }));
  IS(({ implode(({ "a", 1, "b" }), ", "), implode(({}), "-") }), ({ "a, b", "" }));
  IS(({ implode(({ 1, 2, 3 }), (: $1 * 10 + $2 :)), implode(({ 1 }), (: $1 - $2 :), 5),
     implode(({}), (: 1 :)) }), ({ 123, 4, 0 }));
  IS(({ replace_string("a.b.c", ".", "::"), replace_string("aaa", "aa", ""),
     replace_string("a", "", "x") }), ({ "a::b::c", "a", "a" }));
  IS(({ replace_string("xxxx", "x", "ab", 2), replace_string("xxxx", "x", "ab", 2, 3) }),
     ({ "ababxx", "xababx" }));
  IS(({ strsrch("aö#b#", "#"), strsrch("aö#b#", '#', -1), strsrch("abab", "ab", -1),
     strsrch("a", "b") }), ({ 2, 4, 2, -1 }));
  IS(({ strsrch("", ""), strsrch("a", "") }), ({ 0, 0 }));
  IS(({ lower_case("AÖb"), upper_case("aöB"), capitalize("ab"), capitalize("öl"),
     capitalize("") }), ({ "aÖb", "AöB", "Ab", "öl", "" }));
  IS(({ trim(" \ta b\n"), trim("xya", "yx"), trim("  ") }), ({ "a b", "a", "" }));
  IS(({ repeat_string("ab", 3), repeat_string("ab", -1), repeat_string("", 99) }),
     ({ "ababab", "", "" }));
  FAILS(explode(any(0), " "), "Bad argument 1 to explode()");
}

void formatting() {
  mixed *deep = ({ 0 });
  IS(sprintf("%d|%5d|%-5d|%05d|%+d|% d|%.3d|%i%%", 1, 2, 3, 4, 5, 6, 7, 8),
     "1|    2|3    |00004|+5| 6|007|8%");
  IS(sprintf("%x %X %02X %o %x %c", 255, 255, 10, 8, -1, 246), "ff FF 0A 10 ffffffffffffffff ö");
  IS(sprintf("%f %.2f %6.1f %g %f %d %05d", 0.5, 2.345, 1.0, 0.25, 2, -1.5, -4),
     "0.500000 2.35    1.0 0.25 2.000000 -2 000-4");
  IS(sprintf("%s|%4s|%-4s|%|5s|%.2s|%:3s|%s", "a", "ö", "b", "ab", "abc", "abcd", 0),
     "a|   ö|b   |  ab |ab|abc|0");
  IS(sprintf("%*s|%-*.*s|%'.'5s|%-'ab'6s", 3, "a", 4, 2, "xyz", "a", "c"), "  a|xy  |....a|cababa");
  IS(sprintf("%3s|%4s", "\e[1ma\e[0m", "漢"), "  \e[1ma\e[0m|  漢");
  IS(sprintf("%@3d", ({ 1, 2 })), "  1  2");
  IS(sprintf("%O %O %O %O %O %O", 1, "a", 0.5, ({}), ([]), this_object()),
     "1 \"a\" 0.500000 ({ }) ([ ]) /scripts/strings");
  IS(sprintf("%O", ({ 1, ([ "k": ({ 2 }) ]) })),
     "({ /* sizeof() == 2 */\n  1,\n  ([ /* sizeof() == 1 */\n"
     "    \"k\" : ({ /* sizeof() == 1 */\n        2\n      }),\n  ])\n})");
  IS(sprintf("%O %O %O", (: any :), (: $2 :), (: explode, "a" :)),
     "(: any :) (: <code>($1, $2) :) (: explode, \"a\" :)");
  deep[0] = deep;
  HAS(sprintf("%O", deep), "*/\n...\n");
  deep[0] = 0;
  FAILS(sprintf("%s"), "More arguments specified than passed");
  FAILS(sprintf("%s", 1), "Incorrect argument to type %s");
  FAILS(sprintf("%d", "a"), "Incorrect argument type to %d");
  FAILS(sprintf("%y", 1), "Error in format string");
#ifdef __BSXMUD__
  FAILS(sprintf("%=9s", "a"), "bsxmud does not support the mode '='");
#endif
}

mixed *scanned(string text, string format) {
  mixed a = "-", b = "-";
  int count = sscanf(text, format, a, b);
  return ({ count, a, b });
}

void scanning() {
  mixed *parts = ({ 0, 0 });
  IS(scanned("put it down", "%s %s"), ({ 2, "put", "it down" }));
  IS(scanned("3,-4", "%d,%d"), ({ 2, 3, -4 }));
  IS(scanned("3;4", "%d,%d"), ({ 1, 3, "-" }));
  IS(scanned("word", "%s %s"), ({ 0, "-", "-" }));
  IS(scanned("12 left", "%d"), ({ 2, 12, " left" }));
  IS(scanned("coin12", "%s%d"), ({ 2, "coin", 12 }));
  IS(scanned("coin", "%s%d"), ({ 1, "coin", "-" }));
  IS(scanned("a b c", "%*s %s %s"), ({ 3, "b", "c" }));
  IS(scanned("ff 1.5", "%x %f"), ({ 2, 255, 1.5 }));
  IS(scanned("50% off", "%s%% %s"), ({ 2, "50", "off" }));
  IS(scanned("", "%s"), ({ 1, "", "-" }));
  IS(scanned("a.c.c", "%s.c"), ({ 2, "a", ".c" }));
  IS(sscanf("1 2", "%d %d", parts[0], parts[1]), 2);
  IS(parts, ({ 1, 2 }));
  FAILS(scanned("1 2 3", "%d %d %d"), "Too few arguments to sscanf()");
  FAILS(scanned("ab", "%s%s"), "Illegal to have 2 adjacent");
  FAILS(scanned("a", "%q"), "Bad type");
  FAILS(scanned(0, "%s"), "Bad argument 1 to sscanf");
}

void hashing() {
  string hash = crypt("secret", 0);
  IS(({ hash[0..2], crypt("secret", hash) == hash, crypt("other", hash) == hash,
     crypt("secret", 0) == hash }), ({ "$6$", 1, 0, 0 }));
  // The example in the specification of SHA-crypt, so accounts move between the drivers.
  IS(crypt("Hello world!", "$6$saltstring")[0..25], "$6$saltstring$svn8UoSVapNt");
}

void main() {
  pieces();
  formatting();
  scanning();
  hashing();
}
