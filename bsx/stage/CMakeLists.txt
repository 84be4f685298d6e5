target_sources(bsx PRIVATE
  art.cpp
  catalogue.cpp
  chorus.cpp
  client_cache.cpp
  floor.cpp
  recent.cpp
  screen.cpp
)
