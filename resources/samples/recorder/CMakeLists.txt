# The demonstration programs that ./record runs. They are no part of FrameLens itself.
add_library(sample_art STATIC art.cpp)
target_include_directories(sample_art PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(sample_art PUBLIC Qt6::Gui)

add_executable(sample_game game.cpp game_scene.cpp)
add_executable(sample_phone phone.cpp phone_screens.cpp)
target_link_libraries(sample_game PRIVATE sample_art)
target_link_libraries(sample_phone PRIVATE sample_art)

find_package(Qt6 REQUIRED COMPONENTS Network)
add_executable(sample_stays stays.cpp stays_logs.cpp stays_screens.cpp phone_screens.cpp)
target_link_libraries(sample_stays PRIVATE sample_art Qt6::Network Qt6::Widgets)
