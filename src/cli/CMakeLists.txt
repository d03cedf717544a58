framelens_library(cli
    PRIVATE framelens_app CLI11::CLI11 nlohmann_json::nlohmann_json fmt::fmt Threads::Threads)
target_compile_definitions(framelens_cli PRIVATE FRAMELENS_VERSION="${PROJECT_VERSION}")
