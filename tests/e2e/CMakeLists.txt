# Suites that run the real programs: on bsxmud, and on the binary that FLUFFOS_DRIVER names.
bsx_add_tests(demo_tests . bsx_test_support)
bsx_add_tests(e2e_tests module bsx_test_support bsx_efuns)
bsx_add_tests(soak_tests soak bsx_test_support)
# These commit thousands of changes, and none of them is about the disk.
set_property(TEST e2e_tests APPEND PROPERTY ENVIRONMENT TMPDIR=/dev/shm)
