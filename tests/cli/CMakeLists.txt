find_package(SQLiteCpp REQUIRED)

bsx_add_tests(cli_tests ${CMAKE_CURRENT_SOURCE_DIR} bsx bsx_test_support SQLiteCpp)
add_dependencies(cli_tests bsx_cli)
