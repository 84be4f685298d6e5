find_package(pugixml REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ART_LIBRARIES REQUIRED IMPORTED_TARGET libexif libgif libpng stb)
pkg_check_modules(RSVG REQUIRED IMPORTED_TARGET librsvg-2.0)

add_library(bsx_art STATIC
  colours.cpp
  decode.cpp
  decode_gif.cpp
  encode.cpp
  fit/contour.cpp
  fit/field.cpp
  fit/fit.cpp
  fit/outline.cpp
  fit/stack.cpp
  gallery.cpp
  image.cpp
  map_picture.cpp
  map_reader.cpp
  map_sheet.cpp
  map_sprites.cpp
  map_timeline.cpp
  map_xml.cpp
  read_picture.cpp
  reduce.cpp
  svg_drawing.cpp
  trace.cpp
  trace_frames.cpp
)
target_link_libraries(bsx_art PUBLIC bsx PRIVATE pugixml::pugixml PkgConfig::ART_LIBRARIES)

# It is found from the place of the running program, in a build and in an installation alike.
set(svg_folder lib/bsx)
add_executable(draw-svg svg/main.cpp)
target_link_libraries(draw-svg PRIVATE bsx PkgConfig::RSVG)
set_target_properties(draw-svg PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${svg_folder})
install(TARGETS draw-svg DESTINATION ${svg_folder})
target_compile_definitions(bsx_art PRIVATE BSX_DRAW_SVG="${svg_folder}/draw-svg")
add_dependencies(bsx_art draw-svg)

# The tracer spends its time counting bits, which x86-64 does in one instruction only when asked.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(bsx_art PRIVATE -mpopcnt)
endif()

foreach(part head.html style.css script.js)
  file(READ gallery/${part} gallery_${part})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS gallery/${part})
endforeach()
configure_file(gallery/parts.h.in gallery_parts.h @ONLY)
target_include_directories(bsx_art PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
