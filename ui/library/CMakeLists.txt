framelens_library(ui_library PUBLIC framelens_ui_state)
target_compile_definitions(framelens_ui_library PRIVATE FRAMELENS_VERSION="${PROJECT_VERSION}")

set(sessions ${PROJECT_SOURCE_DIR}/resources/samples/sessions)
file(GLOB_RECURSE samples CONFIGURE_DEPENDS ${sessions}/*)
qt_add_resources(framelens_ui_library samples PREFIX /samples BASE ${sessions} FILES ${samples})
