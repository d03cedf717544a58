find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(framelens_bench ${sources})
target_link_libraries(framelens_bench PRIVATE
    framelens_hud framelens_test_window benchmark::benchmark fmt::fmt)
target_compile_definitions(framelens_bench PRIVATE
    FRAMELENS_PROGRAM="$<TARGET_FILE:framelens>"
    FRAMELENS_SAMPLE_LAUNCH="${PROJECT_SOURCE_DIR}/resources/samples/sessions/fellwalk-3.2/launch.mp4")
set_target_properties(framelens_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(framelens_bench framelens)
add_dependencies(extras framelens_bench)
