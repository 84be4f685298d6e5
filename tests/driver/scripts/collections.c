int by_length(string a, string b) { return strlen(a) - strlen(b); }
varargs int above(int value, int bound) { return value > bound; }

void main() {
  mapping map = ([ "a": 1, "b": 2 ]);
  int *list = ({ 2, 3, 1 });
  IS(({ allocate(0), allocate(2), allocate(2, "x"), allocate(3, (: $1 * 2 :)) }),
     ({ ({}), ({ 0, 0 }), ({ "x", "x" }), ({ 0, 2, 4 }) }));
  FAILS(allocate(-1), "Illegal array size");
  IS(({ member_array(3, list), member_array(3.0, list), member_array(2, list, 1),
     member_array('b', "abc") }), ({ 1, -1, -1, 1 }));
  IS(({ sort_array(list, 1), sort_array(list, -1), list }),
     ({ ({ 1, 2, 3 }), ({ 3, 2, 1 }), ({ 2, 3, 1 }) }));
  IS(sort_array(({ ({ "b", 1 }), ({ "a", 2 }) }), 0), ({ ({ "a", 2 }), ({ "b", 1 }) }));
  IS(sort_array(({ "cc", "b", "aa", "a" }), "by_length", this_object()),
     ({ "b", "a", "cc", "aa" }));
  IS(sort_array(list, (: ($1 - $2) * $3 :), -1), ({ 3, 2, 1 }));
  IS(sort_array(list, (: $1 > $2 :)), ({ 1, 2, 3 }));
  IS(sizeof(sort_array(allocate(500, (: $1 :)), (: random(3) - 1 :))), 500);
  FAILS(sort_array(({ 1, "a" }), 1), "homogeneous");
  IS(({ filter(list, (: above :), 1), filter(list, "above", this_object(), 2),
     filter(list, "above") }), ({ ({ 2, 3 }), ({ 3 }), list }));
  IS(({ filter(map, (: $2 > 1 :)), filter("a b", (: $1 != ' ' :)) }), ({ ([ "b": 2 ]), "ab" }));
  IS(({ map(list, (: $1 + $2 :), 10), map(map, (: $1 + $2 :)), map("ab", (: $1 + 1 :)) }),
     ({ ({ 12, 13, 11 }), ([ "a": "a1", "b": "b2" ]), "bc" }));
  IS(map(keys(map), (: $(map)[$1] :)), values(map));
  IS(sort_array(keys(map), 1), ({ "a", "b" }));
  map_delete(map, "a");
  map_delete(map, "none");
  IS(map, ([ "b": 2 ]));
}
