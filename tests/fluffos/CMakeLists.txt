find_package(OpenSSL REQUIRED)

bsx_add_tests(fluffos_tests . bsx_test_support bsx_efuns OpenSSL::SSL)
