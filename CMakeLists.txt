cmake_minimum_required(VERSION 3.22)
project(bsx VERSION 0.1.0 LANGUAGES C CXX)

# A project that takes this one as a subdirectory gets the library and the efuns, and nothing else.
option(BSX_PROGRAMS "Build bsxmud, its plugin, bsx and the browser client" ${PROJECT_IS_TOP_LEVEL})
option(BSX_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})

include(GNUInstallDirs)
include(cmake/settings.cmake)

macro(bsx_add_folders)
  foreach(folder ${ARGN})
    add_subdirectory(${folder})
  endforeach()
endmacro()

bsx_add_folders(bsx efuns)
if(BSX_PROGRAMS)
  bsx_add_folders(bsx/art driver efuns/hosts/bundled cli web)
  include(cmake/install.cmake)
endif()
if(BSX_PROGRAMS AND BSX_TESTS)
  enable_testing()
  bsx_add_folders(tests bench)
endif()
