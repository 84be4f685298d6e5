target_sources(bsx PRIVATE
  extent.cpp
  hull.cpp
  solid.cpp
)
