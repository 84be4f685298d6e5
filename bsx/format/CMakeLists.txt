target_sources(bsx PRIVATE
  graphic.cpp
  ident.cpp
  name.cpp
  palette.cpp
  picture.cpp
  transform.cpp
)
