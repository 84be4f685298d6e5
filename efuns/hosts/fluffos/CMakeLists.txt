# The FluffOS package. FluffOS's build reads this file, through a link at src/packages/bsx.
set(fluffos ${CMAKE_SOURCE_DIR}/src)

# Before the transport layer came, text for a WebSocket did not pass libtelnet, where it is guarded.
if(NOT EXISTS ${fluffos}/net/transport.h)
  message(FATAL_ERROR "This FluffOS is too old for the BSX package, which needs v2026.0712.0 or "
    "later. Update FluffOS, or remove the link src/packages/bsx.")
endif()

add_subdirectory(library)

# One line BSX_EFUN(name) for each efun of the spec.
file(READ bsx.spec spec)
string(REGEX MATCHALL "bsx_[a-z_]+\\(" efuns "${spec}")
list(TRANSFORM efuns REPLACE "(.+)\\(" "BSX_EFUN(\\1)\n")
file(GENERATE OUTPUT bsx_efuns.inc CONTENT "$<JOIN:${efuns},>")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS bsx.spec)

add_library(package_bsx STATIC adapter.cpp connections.cpp efuns.cpp values.cpp waker.cpp)
target_compile_features(package_bsx PRIVATE cxx_std_20)
target_include_directories(package_bsx PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(package_bsx PRIVATE bsx_for_fluffos libtelnet event_core_static)

# FluffOS has no hooks, so the package makes its own with no source edited: the file that defines a
# function is compiled with it renamed to unhooked_NAME, and the package defines NAME.
function(bsx_hook target file)
  list(TRANSFORM ARGN REPLACE ".+" "\\0=unhooked_\\0")
  set_property(SOURCE ${fluffos}/${file} TARGET_DIRECTORY ${target}
    APPEND PROPERTY COMPILE_DEFINITIONS ${ARGN})
endfunction()

bsx_hook(libdriver user.cc user_del)
bsx_hook(libdriver vm/internal/vm.cc remove_destructed_objects)
bsx_hook(libtelnet thirdparty/libtelnet/libtelnet.c
  telnet_init telnet_free telnet_send_text
  telnet_subnegotiation telnet_begin_sb telnet_begin_zmp
  telnet_send telnet_printf telnet_zmp_arg telnet_iac)
