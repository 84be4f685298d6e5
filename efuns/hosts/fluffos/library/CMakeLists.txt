# Makes the target bsx_for_fluffos from whatever this folder is part of: a checkout, which is built
# along with the driver, or an installation, which has the libraries ready.
file(REAL_PATH ${CMAKE_CURRENT_SOURCE_DIR} here)
file(REAL_PATH ${here}/../../../.. root)

# FluffOS has put the headers of the libraries it bundles on every path.
set_property(DIRECTORY PROPERTY INCLUDE_DIRECTORIES "")

if(EXISTS ${root}/efuns/module.h)
  add_subdirectory(${root} bsx EXCLUDE_FROM_ALL)
  set(libraries bsx_efuns bsx)
else()
  find_package(bsx CONFIG REQUIRED PATHS ${root} NO_DEFAULT_PATH)
  set(libraries bsx::efuns bsx::bsx)
endif()

# Here the name fmt::fmt means FluffOS's copy, and the libraries are made for the system's. The two
# can share a program, since each version of fmt has a namespace of its own.
find_library(BSX_SYSTEM_FMT fmt REQUIRED)
foreach(library ${libraries})
  foreach(property LINK_LIBRARIES INTERFACE_LINK_LIBRARIES)
    get_property(linked TARGET ${library} PROPERTY ${property})
    string(REPLACE fmt::fmt ${BSX_SYSTEM_FMT} linked "${linked}")
    set_property(TARGET ${library} PROPERTY ${property} ${linked})
  endforeach()
endforeach()

add_library(bsx_for_fluffos INTERFACE)
target_link_libraries(bsx_for_fluffos INTERFACE ${libraries})
