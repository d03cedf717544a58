# Someone else's project: C++17, Qt's keywords left on, and nothing of FrameLens but the package.
cmake_minimum_required(VERSION 3.21)
project(HudUser LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)

find_package(FrameLensHud 0.1 REQUIRED)
get_target_property(links FrameLens::Hud INTERFACE_LINK_LIBRARIES)
if(NOT links STREQUAL "Qt6::Widgets")
    message(FATAL_ERROR "The HUD should link only Qt Widgets, but links ${links}")
endif()

add_executable(hud_user main.cpp)
target_compile_options(hud_user PRIVATE -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(hud_user PRIVATE FrameLens::Hud)
