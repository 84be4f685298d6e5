add_executable(bench_server EXCLUDE_FROM_ALL
  arena.cpp
  capacity.cpp
  crowd.cpp
  efun_times.cpp
  look.cpp
  main.cpp
  tour.cpp
  week.cpp
)
target_link_libraries(bench_server PRIVATE bsx::bsx bsx_test_support)
add_dependencies(bench_server bsxmud)
