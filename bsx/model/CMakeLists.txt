target_sources(bsx PRIVATE
  extent.cpp
  hull.cpp
  map_object.cpp
  solid.cpp
)
