mixed any(mixed value) { return value; }

void reading() {
  string word = "polygon", wide = "größe";
  int *list = ({ 1, 2, 3, 4 });
  mixed x;
  IS(({ word[0], word[<1], word[7], wide[2], wide[<2] }), ({ 'p', 'n', 0, 246, 223 }));
  IS(({ word[1..3], word[4..], word[<3..], word[0..<2], word[<3..<2] }),
     ({ "oly", "gon", "gon", "polygo", "go" }));
  IS(({ word[5..2], word[3..99], word[-2..1], word[9..], word[<99..0], word[0..any(-1)] }),
     ({ "", "ygon", "po", "", "p", "" }));
  IS(({ wide[2..3], wide[<2..], ""[0..], ""[0] }), ({ "öß", "ße", "", 0 }));
  IS(({ list[0], list[<1], list[1..2], list[<2..], list[2..1], list[-5..99] }),
     ({ 1, 4, ({ 2, 3 }), ({ 3, 4 }), ({}), list }));
  IS(list[0..] == list, 0);
  FAILS(x = list[4], "Array index out of bounds");
  FAILS(x = list[<5], "Array index out of bounds");
  FAILS(x = list[any(-1)], "Array index must be positive or zero");
  FAILS(x = word[8], "String index out of bounds");
  FAILS(x = any(0)[0], "Value being indexed is zero");
  FAILS(x = any(5)[0], "Cannot index value of type 'int'");
  FAILS_HERE(x = list[any("a")], "Illegal type of index");
  FAILS_HERE(x = any(([]))[0..1], "Cannot index value of type 'mapping'");
}

void writing() {
  string word = "größe", copy = word;
  mixed *list = ({ 1, ({ 2, 3 }), "ab" }), *alias = list;
  word[0] = 'G';
  word[2] = 'o';
  word[<1]++;
  IS(({ word, copy }), ({ "Große"[0..3] + "f", "größe" }));
  word[1..3] = "-";
  word[0..0] = "<G";
  word[<1..] = ">";
  IS(word, "<G->");
  list[1][<1] += 4;
  list[2][0] = 'A';
  list[0..0] = ({ 9 });
  IS(alias, ({ 9, ({ 2, 7 }), "Ab" }));
  list[1..] = ({});
  IS(({ list, sizeof(alias) }), ({ ({ 9 }), 3 }));
  FAILS_HERE(list[1] = 0, "Array index out of bounds");
  FAILS_HERE(word[0] = 0, "Only a character other than 0");
  FAILS(list[3..0] = ({}), "The 1st index to range lvalue");
  FAILS(list[0..3] = ({}), "The 2nd index to range lvalue");
  FAILS(list[0..0] = any("a"), "Illegal rhs to array range lvalue");
}

void mappings() {
  mapping map = ([ "a": 1, 2: "two", 2.0: "float", "a": 3, ]), inner = ([]);
  int *key = ({ 1 });
  IS(({ map["a"], map[2], map[2.0], map["none"], sizeof(map) }), ({ 3, "two", "float", 0, 3 }));
  IS(({ undefinedp(map["none"]), undefinedp(0) }), ({ 1, 0 }));
  map["new"]++;
  map["more"] += 2;
  map[key] = inner;
  map[key]["deep"] = 1;
  IS(({ map["new"], map["more"], map[({ 1 })], inner }), ({ 1, 2, 0, ([ "deep": 1 ]) }));
  inner[map["none"]] = "zero";
  IS(inner[0], "zero");
  FAILS_HERE(map["none"]["deep"] = 1, "Value being indexed is zero");
}

void main() {
  reading();
  writing();
  mappings();
}
