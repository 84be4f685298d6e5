find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

add_executable(bsx_cli
  arrivals.cpp
  check.cpp
  command.cpp
  edits.cpp
  export.cpp
  folder.cpp
  import.cpp
  main.cpp
  model.cpp
  output.cpp
  pictures.cpp
  reports.cpp
  source.cpp
  tree.cpp
  watch.cpp
)
set_target_properties(bsx_cli PROPERTIES OUTPUT_NAME bsx)
target_compile_definitions(bsx_cli PRIVATE BSX_VERSION="${PROJECT_VERSION}")
target_link_libraries(bsx_cli PRIVATE Threads::Threads bsx_art CLI11::CLI11 nlohmann_json::nlohmann_json)

install(TARGETS bsx_cli)
install(FILES bsx.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../config/bsx-watch.service DESTINATION ${CMAKE_INSTALL_DATADIR}/bsx/config)
