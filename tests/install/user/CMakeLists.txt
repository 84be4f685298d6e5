# Somebody else's project, which takes the library from FROM_GIT or else from an installation.
cmake_minimum_required(VERSION 3.22)
project(user LANGUAGES C CXX)

if(FROM_GIT)
  include(FetchContent)
  FetchContent_Declare(bsx GIT_REPOSITORY ${FROM_GIT} GIT_TAG ${REVISION})
  FetchContent_MakeAvailable(bsx)
else()
  find_package(bsx REQUIRED)
endif()

add_executable(user main.cpp)
target_link_libraries(user PRIVATE bsx::bsx)
