file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(framelens_test_support STATIC ${sources})
target_link_libraries(framelens_test_support PUBLIC framelens_core Catch2::Catch2)
target_compile_options(framelens_test_support PRIVATE -O0)
set_source_files_properties(stand_in_phone.cpp
    PROPERTIES COMPILE_DEFINITIONS FRAMELENS_STAND_IN="${CMAKE_CURRENT_SOURCE_DIR}/adb/start")

# The entry point of the tests that need no window.
add_library(framelens_test_main STATIC mains/engine_main.cpp)
target_link_libraries(framelens_test_main PRIVATE framelens_test_support)
target_compile_options(framelens_test_main PRIVATE -O0)

# The entry point and the driver of the tests that do.
add_library(framelens_test_window STATIC
    window/offscreen_application.cpp window/window_driver.cpp window/accessibility.cpp
    window/menu_tour.cpp mains/window_main.cpp)
target_link_libraries(framelens_test_window
    PUBLIC framelens_test_support framelens_ui_shell framelens_ui_library framelens_ui_session
           framelens_ui_picker framelens_ui_charts framelens_ui_report
    PRIVATE Qt6::Test)
target_compile_options(framelens_test_window PRIVATE -O0)
