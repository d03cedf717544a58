find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(framelens_bench ${sources})
target_link_libraries(framelens_bench PRIVATE framelens_test_window benchmark::benchmark fmt::fmt)
set_target_properties(framelens_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(extras framelens_bench)
