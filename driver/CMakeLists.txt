find_package(fmt REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(PkgConfig REQUIRED)
pkg_check_modules(bsxmud_net REQUIRED IMPORTED_TARGET libevent libtelnet)
find_library(WSLAY_LIBRARY wslay REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

# The game without a network, which the fuzzers link too.
file(GLOB_RECURSE lpc_sources CONFIGURE_DEPENDS lpc/*.cpp)
add_library(bsxmud_lpc STATIC config.cpp folder.cpp log.cpp ${lpc_sources})
target_include_directories(bsxmud_lpc PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(bsxmud_lpc SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
target_link_libraries(bsxmud_lpc PUBLIC fmt::fmt PRIVATE crypt)

file(GLOB net_sources CONFIGURE_DEPENDS net/*.cpp)
add_executable(bsxmud main.cpp plugin_api.cpp plugins.cpp server.cpp ${net_sources})
target_compile_definitions(bsxmud PRIVATE BSXMUD_VERSION="${PROJECT_VERSION}")
target_link_libraries(bsxmud PRIVATE
  bsxmud_lpc PkgConfig::bsxmud_net ${WSLAY_LIBRARY} OpenSSL::Crypto ${CMAKE_DL_LIBS})

# The files are small and share their headers, so they compile several times faster together.
set_target_properties(bsxmud_lpc bsxmud PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)

install(TARGETS bsxmud)
install(FILES bsxmud.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
