framelens_library(ui_shell
    PUBLIC framelens_ui_state
    PRIVATE framelens_ui_library framelens_ui_session framelens_ui_picker framelens_ui_compare
            framelens_ui_record framelens_ui_report framelens_hud)
target_compile_definitions(framelens_ui_shell PRIVATE FRAMELENS_VERSION="${PROJECT_VERSION}")
