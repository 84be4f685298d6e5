find_package(SQLiteCpp REQUIRED)

bsx_add_tests(store_tests ${CMAKE_CURRENT_SOURCE_DIR} bsx bsx_test_support SQLiteCpp)
