// The checks that scripts are written in. Each says nothing if it holds.
#define IS(expression, wanted) check_same(expression, wanted, __FILE__, __LINE__)
#define HAS(expression, part) check_text(expression, part, __FILE__, __LINE__)
#define FAILS(expression, message) HAS(catch(expression), message)
#define COMPILES(source) IS(complaint(source), 0)

#ifdef __BSXMUD__
// Both drivers refuse, each in its own words; these are bsxmud's.
#define FAILS_HERE(expression, message) FAILS(expression, message)
#define REJECTED(source, message) HAS(complaint(source), message)
// FluffOS takes it and bsxmud does not.
#define LEFT_OUT(source, message) REJECTED(source, message)
#else
#define FAILS_HERE(expression, message) FAILS(expression, "")
#define REJECTED(source, message) HAS(complaint(source), "")
#define LEFT_OUT(source, message) COMPILES(source)
#endif
