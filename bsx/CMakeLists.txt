find_package(fmt REQUIRED)

add_library(bsx STATIC)
add_library(bsx::bsx ALIAS bsx)
target_compile_features(bsx PUBLIC cxx_std_20)
target_include_directories(bsx PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(bsx PUBLIC fmt::fmt)

bsx_add_folders(format protocol store stage model render)
