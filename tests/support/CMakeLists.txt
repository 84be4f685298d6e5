# What the tests and benchmarks share. It needs no GoogleTest.
find_package(fmt REQUIRED)
find_package(SQLite3 REQUIRED)
find_library(TELNET_LIBRARY telnet REQUIRED)
find_library(WSLAY_LIBRARY wslay REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(bsx_test_support STATIC ${sources})
target_include_directories(bsx_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(bsx_test_support PRIVATE
  BSX_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BSX_BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(bsx_test_support
  PUBLIC fmt::fmt PRIVATE ${TELNET_LIBRARY} ${WSLAY_LIBRARY} SQLite::SQLite3)

bsx_add_tests(support_tests tests bsx_test_support)
