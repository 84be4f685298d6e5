target_sources(bsx PRIVATE
  raster.cpp
  terminal.cpp
)
