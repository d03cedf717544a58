add_library(framelens_fuzz_targets STATIC targets.cpp file_targets.cpp memory_targets.cpp)
target_link_libraries(framelens_fuzz_targets
    PUBLIC framelens_core PRIVATE framelens_app framelens_device framelens_vision)

add_executable(fuzz_tests replay_test.cpp)
target_compile_options(fuzz_tests PRIVATE -O0)
target_compile_definitions(fuzz_tests PRIVATE FRAMELENS_FUZZ_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(fuzz_tests
    PRIVATE framelens_fuzz_targets framelens_test_support framelens_test_main)
add_dependencies(tests fuzz_tests)
catch_discover_tests(fuzz_tests TEST_PREFIX "fuzz: ")

# Other builds compile the entry points too, so that they are checked.
add_library(framelens_fuzz_entry OBJECT fuzzer.cpp)
target_link_libraries(framelens_fuzz_entry PUBLIC framelens_fuzz_targets)
add_dependencies(extras framelens_fuzz_entry)
if(FRAMELENS_FUZZ)
    add_executable(framelens_fuzz)
    target_link_libraries(framelens_fuzz PRIVATE framelens_fuzz_entry)
    target_link_options(framelens_fuzz PRIVATE -fsanitize=fuzzer)
endif()
