# Runs `npm ci` unless node_modules was made from this very lock file. It serves every build folder.
file(SHA256 package-lock.json lock)
set(stamp node_modules/.installed-${lock})
if(NOT EXISTS ${CMAKE_CURRENT_LIST_DIR}/${stamp})
  execute_process(COMMAND ${NPM} ci --include=dev --ignore-scripts --no-audit --no-fund
                  COMMAND_ERROR_IS_FATAL ANY)
  file(TOUCH ${stamp})
endif()
