find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(bsx_cli
  check.cpp
  command.cpp
  edits.cpp
  export.cpp
  folder.cpp
  main.cpp
  model.cpp
  output.cpp
  pictures.cpp
  reports.cpp
  tree.cpp
)
set_target_properties(bsx_cli PROPERTIES OUTPUT_NAME bsx)
target_compile_definitions(bsx_cli PRIVATE BSX_VERSION="${PROJECT_VERSION}")
target_link_libraries(bsx_cli PRIVATE bsx_art CLI11::CLI11 nlohmann_json::nlohmann_json)

install(TARGETS bsx_cli)
