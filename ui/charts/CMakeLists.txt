framelens_library(ui_charts
    PUBLIC framelens_ui_state
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)

# QCustomPlot's header uses Qt's `signals` and `foreach`.
set_source_files_properties(plot.cpp
    PROPERTIES COMPILE_OPTIONS -UQT_NO_KEYWORDS SKIP_PRECOMPILE_HEADERS ON)
