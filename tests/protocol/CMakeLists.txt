bsx_add_tests(protocol_tests . bsx::bsx bsx_test_support)
