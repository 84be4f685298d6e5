target_sources(bsx PRIVATE
  art.cpp
  catalogue.cpp
  client_cache.cpp
  floor.cpp
  recent.cpp
  screen.cpp
)
