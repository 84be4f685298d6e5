bsx_add_tests(format_tests . bsx::bsx)
