find_package(Catch2 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(Catch)

# `tests` is what ctest runs; `extras` is the rest of this folder, which CI compiles and lints.
add_custom_target(tests)
add_custom_target(extras)

add_subdirectory(support)
add_subdirectory(bench)
add_subdirectory(fuzz)

# Makes <name>_tests from every source in a folder. Tests are built unoptimised, which halves
# their compile time; the code that they test is not.
function(framelens_tests folder)
    string(REPLACE "/" "_" name ${folder}_tests)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(NOT sources)
        return()
    endif()
    add_executable(${name} ${sources})
    target_compile_options(${name} PRIVATE -O0)
    target_link_libraries(${name} PRIVATE framelens_test_support ${ARGN})
    framelens_precompile(${name} ${CMAKE_CURRENT_SOURCE_DIR}/support/catch.h)
    add_dependencies(tests ${name})
    catch_discover_tests(${name} TEST_PREFIX "${folder}: ")
endfunction()

framelens_tests(core framelens_test_main)
set_source_files_properties(core/layers_test.cpp
    PROPERTIES COMPILE_DEFINITIONS FRAMELENS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

framelens_tests(metrics framelens_test_main framelens_metrics)

framelens_tests(importers framelens_test_main framelens_importers ZLIB::ZLIB)

framelens_tests(media framelens_test_main framelens_media)

framelens_tests(vision framelens_test_main framelens_vision)

framelens_tests(store framelens_test_main framelens_store SQLiteCpp SQLite::SQLite3)

framelens_tests(app framelens_test_main framelens_app)

framelens_tests(recorder framelens_test_main framelens_app framelens_cli framelens_device
    nlohmann_json::nlohmann_json)

framelens_tests(user_cases framelens_test_main framelens_app)

framelens_tests(report framelens_test_main framelens_report)

framelens_tests(cli framelens_test_main framelens_cli framelens_media PkgConfig::Archive nlohmann_json::nlohmann_json
    SQLiteCpp SQLite::SQLite3)

framelens_tests(promises framelens_test_main framelens_app framelens_cli framelens_vision
    nlohmann_json::nlohmann_json)
target_compile_definitions(promises_tests PRIVATE FRAMELENS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_test(NAME "install: The installed program works from elsewhere, and completes its commands"
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/install/check ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
add_test(NAME "docs: Every link of the manual resolves, and every command that it shows exists"
    COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/docs/check $<TARGET_FILE:framelens>)
add_dependencies(tests framelens shell_files)

framelens_tests(hud framelens_hud framelens_cli Qt6::Test nlohmann_json::nlohmann_json)
add_test(NAME "hud: Another project builds and runs with the installed HUD"
    COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DGENERATOR=${CMAKE_GENERATOR}
            -DCOMPILER=${CMAKE_CXX_COMPILER} -DFLAGS=${CMAKE_CXX_FLAGS} -DQT=${Qt6_DIR}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/hud_package/check.cmake)
add_subdirectory(${PROJECT_SOURCE_DIR}/examples/hud hud_example)
add_dependencies(extras hud_example)

framelens_tests(ui framelens_test_window)

framelens_tests(journeys framelens_test_window SQLiteCpp SQLite::SQLite3)
set_source_files_properties(journeys/whole_window_test.cpp
    PROPERTIES COMPILE_DEFINITIONS FRAMELENS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_subdirectory(${PROJECT_SOURCE_DIR}/resources/samples/recorder recorder)
add_dependencies(extras sample_game sample_phone sample_stays)
