#define TWO 1 + 1
#define SQUARE(x) ((x) * (x))
#define LONG(a, b) ((a) + \
                    (b))  // not part of it
#define NOTHING()
#define QUOTE(x) #x
#define JOIN(a, b) a##b
#define ALIAS SQUARE
#define TEXT "TWO // /* kept */"
#define GONE
#undef GONE

#if TWO == 2 && defined(SQUARE) && !defined(GONE) && (UNKNOWN || 1 ? 1 : 0)
#  ifdef GONE
#    define BRANCH "wrong" this isn't LPC
#  else
#    define BRANCH "first"
#  endif
#elif 1
#  define BRANCH "second"
#else
#  error never
#endif

#ifndef TWO
#define OTHER 1
#elif efun_defined(write)
#define OTHER 2
#endif

void includes() {
  mkdir("/area");
  write_file("/area/near.h", "#define NEAR __FILE__\n#include \"../include/far.h\"\n");
  write_file("/include/far.h", "int far() { return __LINE__; }\n");
  write_file("/area/room.c",
     "#define WHICH \"near.h\"\n#include WHICH\nmixed f() { return ({ NEAR, __DIR__, far() }); }"
     "\n");
  IS("/area/room"->f(), ({ "/area/room.c", "/area/", 1 }));
  IS(compiled("#include <far.h>")->far(), 1);
  IS(compiled("#include \"far.h\"")->far(), 1);
  write_file("/include/broken.h", "\nint f() { return missing; }\n");
  write_file("/include/loop.h", "#include <loop.h>\n");
  REJECTED("#include <broken.h>", "/include/broken.h:2: error: Undefined variable 'missing'");
  REJECTED("#include <loop.h>", "Includes nested too deep");
  REJECTED("#include <none.h>", "Cannot #include none.h");
  REJECTED("#include \"/forbidden.h\"", "Cannot #include");
}

void main() {
  int JOIN(lo, cal) = 3;
  string block = @END
  "quoted" \n TWO
ENDING
END;
  IS(({ TWO * 2, SQUARE(SQUARE(2)), LONG(1,
     2), ALIAS(3) NOTHING(), local }), ({ 3, 16, 3, 9, 3 }));
  IS(({ QUOTE(a + b), TEXT, BRANCH, OTHER }), ({ "a + b", "TWO // /" "* kept */", "first", 2 }));
  IS(block, "  \"quoted\" \\n TWO\nENDING\n");
  IS("\x41\101\u00e9\t\e\"", sprintf("AAé%c%c%c", 9, 27, 34));
  IS(({ __FILE__, MUD_NAME }), ({ "/scripts/preprocessor.c", "Test" }));
  IS(compiled("int x = 1;\n#define x x + 1\nint f() { return x; }")->f(), 2);
  IS(compiled("#define ONE \\\r\n 1\r\nint f() {\r\n return ONE;\r\n}\r")->f(), 1);
  includes();
  REJECTED("\n#if 1\n", ".c:2: error: Missing #endif");
  REJECTED("\ufeffint x;", "byte-order mark");
  REJECTED("#undef MUD_NAME", "predefined");
  REJECTED("#endif", "Unexpected #endif");
  REJECTED("#if 1 / 0\n#endif", "Division by zero");
  REJECTED("#error stop here", "stop here");
  REJECTED("#frobnicate", "the directive #frobnicate");
  REJECTED("#define F(a) a\nint x = F(1", "Missing ')'");
  REJECTED("/* open", "End of file in a comment");
  REJECTED("string s = \"open;", "End of file in string");
  REJECTED("string s = @END\nopen", "End of file in the text block");
  FAILS(compiled("#pragma strict_types\nvoid f(mixed m) { string s = m; write(s); }")->f(1),
     "Trying to put int in string");
}
