find_package(PkgConfig REQUIRED)
pkg_check_modules(ART_TEST_LIBRARIES REQUIRED IMPORTED_TARGET libgif libpng stb)
bsx_add_tests(art_tests . bsx_art bsx_test_support PkgConfig::ART_TEST_LIBRARIES)
add_dependencies(art_tests bsx_cli)
