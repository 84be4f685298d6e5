find_package(SQLiteCpp REQUIRED)

target_sources(bsx PRIVATE
  database.cpp
  edits.cpp
  import.cpp
  move.cpp
  queries.cpp
  schema.cpp
  store.cpp
  tables.cpp
  upkeep.cpp
)
target_link_libraries(bsx PRIVATE SQLiteCpp)
