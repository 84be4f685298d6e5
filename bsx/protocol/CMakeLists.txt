target_sources(bsx PRIVATE
  client.cpp
  commands.cpp
  guard.cpp
  input_filter.cpp
)
