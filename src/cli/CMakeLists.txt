framelens_library(cli
    PRIVATE framelens_app framelens_report CLI11::CLI11 fmt::fmt Threads::Threads)
target_compile_definitions(framelens_cli PRIVATE FRAMELENS_VERSION="${PROJECT_VERSION}")
