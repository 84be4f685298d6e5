target_sources(bsx PRIVATE
  graphic.cpp
  ident.cpp
  name.cpp
  palette.cpp
  percent.cpp
  picture.cpp
  picture_file.cpp
  transform.cpp
)
