find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# One program and one CTest entry for all the sources of a folder.
function(bsx_add_tests name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  # As deep as bin/, so that ../lib is the same folder.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE ${ARGN} GTest::gmock_main rapidcheck)
  target_compile_definitions(${name} PRIVATE
    BSX_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BSX_BUILD_DIR="${PROJECT_BINARY_DIR}")
  # Optimising the tests themselves would double the time to build them.
  target_compile_options(${name} PRIVATE -O0)
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT RC_PARAMS=seed=1992)
endfunction()

bsx_add_folders(support format protocol stage store render model art cli driver efuns e2e fluffos web fuzz install)
