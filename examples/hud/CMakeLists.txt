# Builds as part of FrameLens, or by itself against the installed HUD.
cmake_minimum_required(VERSION 3.21)
project(HudExample LANGUAGES CXX)

if(NOT TARGET FrameLens::Hud)
    find_package(FrameLensHud REQUIRED)
endif()

add_executable(hud_example main.cpp)
target_link_libraries(hud_example PRIVATE FrameLens::Hud)
