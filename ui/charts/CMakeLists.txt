framelens_library(ui_charts
    PUBLIC framelens_ui_state
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
