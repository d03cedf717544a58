framelens_library(ui_compare
    PUBLIC framelens_ui_state
    PRIVATE framelens_ui_charts framelens_ui_library framelens_ui_session framelens_ui_picker
            framelens_ui_report)
