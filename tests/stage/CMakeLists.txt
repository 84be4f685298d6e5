bsx_add_tests(stage_tests . bsx::bsx bsx_test_support)
