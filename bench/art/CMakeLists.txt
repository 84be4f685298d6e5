if(BSX_PROGRAMS)
  add_executable(bench_art EXCLUDE_FROM_ALL bench_art.cpp)
  target_link_libraries(bench_art PRIVATE bsx_art bsx_test_support)
endif()
