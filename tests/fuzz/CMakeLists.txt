option(BSX_FUZZ "Build bsx_fuzz with libFuzzer; needs clang and a build folder of its own" OFF)

add_library(bsx_fuzz_targets STATIC driver_targets.cpp format_targets.cpp protocol_targets.cpp)
target_link_libraries(bsx_fuzz_targets PUBLIC bsx bsxmud_lpc)

if(NOT BSX_FUZZ)
  target_link_libraries(bsx_fuzz_targets PUBLIC bsx_art bsx_test_support)
  bsx_add_tests(fuzz_tests replay bsx_fuzz_targets)
  return()
endif()

# Only the few files that are reached, since instrumented code is slow to compile.
find_package(pugixml REQUIRED)
add_executable(bsx_fuzz libfuzzer_main.cpp ../support/scratch.cpp
  ../../bsx/art/map_reader.cpp ../../bsx/art/map_xml.cpp)
target_link_libraries(bsx_fuzz PRIVATE bsx_fuzz_targets pugixml::pugixml)
target_link_options(bsx_fuzz PRIVATE -fsanitize=fuzzer,address,undefined)
foreach(target bsx bsxmud_lpc bsx_fuzz_targets bsx_fuzz)
  target_compile_options(${target} PRIVATE
    -O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
endforeach()
