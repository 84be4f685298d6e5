# A program built with sanitizers is not one that anybody installs or links.
if(NOT CMAKE_BUILD_TYPE STREQUAL Sanitize)
  bsx_add_tests(install_tests . bsx_test_support)
endif()
