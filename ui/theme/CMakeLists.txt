framelens_library(ui_theme PUBLIC Qt6::Widgets PRIVATE Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB look CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/styles/*.qss)
qt_add_resources(framelens_ui_theme look PREFIX / BASE ${resources} FILES ${look})
