add_library(bsx_efuns STATIC
  argument.cpp
  game/audiences.cpp
  game/cast.cpp
  game/connection.cpp
  game/director.cpp
  game/game.cpp
  game/gaze.cpp
  game/room.cpp
  game/settings.cpp
  game/shelf.cpp
  game/sight.cpp
  game/things.cpp
  game/wardrobe.cpp
  module.cpp
  table/call.cpp
  table/changes.cpp
  table/clone_art.cpp
  table/format.cpp
  table/objects.cpp
  table/queries.cpp
  table/table.cpp
  table/terminal.cpp
  table/views.cpp
)
add_library(bsx::efuns ALIAS bsx_efuns)
set_target_properties(bsx_efuns PROPERTIES EXPORT_NAME efuns)
target_link_libraries(bsx_efuns PUBLIC bsx)
