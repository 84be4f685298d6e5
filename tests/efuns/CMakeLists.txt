bsx_add_tests(efuns_tests . bsx_efuns bsx_test_support)
# These tests commit thousands of changes, and none of them is about the disk.
set_property(TEST efuns_tests APPEND PROPERTY ENVIRONMENT TMPDIR=/dev/shm)
