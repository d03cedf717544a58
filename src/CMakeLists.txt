add_subdirectory(core)
add_subdirectory(metrics)
add_subdirectory(importers)
add_subdirectory(media)
add_subdirectory(vision)
add_subdirectory(store)
add_subdirectory(device)
add_subdirectory(app)
add_subdirectory(report)
add_subdirectory(cli)
add_subdirectory(hud)

add_executable(framelens main.cpp)
target_link_libraries(framelens PRIVATE framelens_cli framelens_ui_report framelens_ui_shell)

add_executable(framelens_shell_files shell_files_main.cpp)
target_link_libraries(framelens_shell_files PRIVATE framelens_cli)

set_target_properties(framelens PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
