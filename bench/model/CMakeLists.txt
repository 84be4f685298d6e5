if(BSX_PROGRAMS)
  add_executable(bench_model EXCLUDE_FROM_ALL bench_model.cpp)
  target_link_libraries(bench_model PRIVATE bsx_art bsx_test_support)
endif()
