# bsxmud looks for its plugins in ../lib/bsxmud from its own place, whatever the system's libdir is.
add_library(bsx_plugin MODULE bundled_host.cpp plugin.cpp)
target_link_libraries(bsx_plugin PRIVATE bsx_efuns)
set_target_properties(bsx_plugin PROPERTIES
  PREFIX "" OUTPUT_NAME bsx LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/bsxmud)
add_dependencies(bsxmud bsx_plugin)

install(TARGETS bsx_plugin LIBRARY DESTINATION lib/bsxmud)
