framelens_library(ui_record
    PUBLIC framelens_ui_state
    PRIVATE framelens_ui_charts framelens_ui_session framelens_report)
