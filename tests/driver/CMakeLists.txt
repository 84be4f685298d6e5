bsx_add_tests(driver_tests . bsx_test_support)
add_dependencies(driver_tests bsxmud)
