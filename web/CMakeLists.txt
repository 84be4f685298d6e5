option(BSX_WEB "Build the browser client, which needs Node 18 or later and npm" ON)
if(NOT BSX_WEB)
  return()
endif()
find_program(BSX_NPM npm REQUIRED)

set(site ${PROJECT_BINARY_DIR}/www)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/* public/*)

add_custom_command(
  OUTPUT ${site}/index.html
  COMMAND ${CMAKE_COMMAND} -DNPM=${BSX_NPM} -P packages.cmake
  COMMAND ${BSX_NPM} run --silent build -- --outDir ${site} --logLevel warn
  DEPENDS ${sources} index.html package.json package-lock.json tsconfig.json vite.config.js
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Building the browser client"
  VERBATIM)
add_custom_target(www ALL DEPENDS ${site}/index.html)

install(DIRECTORY ${site}/ DESTINATION ${CMAKE_INSTALL_DATADIR}/bsx/www)
