# Suites that run the real programs: on bsxmud, and on the binary that FLUFFOS_DRIVER names.
function(bsx_add_e2e_tests name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(sources)
    bsx_add_tests(${name} ${folder} bsx_test_support ${ARGN})
  endif()
endfunction()

bsx_add_e2e_tests(demo_tests .)
bsx_add_e2e_tests(e2e_tests module bsx_efuns)
bsx_add_e2e_tests(soak_tests soak)
# These commit thousands of changes, and none of them is about the disk.
set_property(TEST e2e_tests APPEND PROPERTY ENVIRONMENT TMPDIR=/dev/shm)
