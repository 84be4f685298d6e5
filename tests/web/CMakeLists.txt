if(NOT TARGET www)
  return()
endif()
find_package(nlohmann_json REQUIRED)

add_executable(web_cases cases.cpp)
set_target_properties(web_cases PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(web_cases PRIVATE bsx nlohmann_json::nlohmann_json)
target_compile_options(web_cases PRIVATE -O0)

foreach(suite unit browser)
  add_test(NAME web_${suite} COMMAND ${BSX_NPM} test --silent -- ${suite}/
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/web)
  set_tests_properties(web_${suite} PROPERTIES ENVIRONMENT BSX_BUILD_DIR=${PROJECT_BINARY_DIR})
endforeach()
