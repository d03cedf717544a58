framelens_library(report PUBLIC framelens_app PRIVATE nlohmann_json::nlohmann_json fmt::fmt)
target_compile_definitions(framelens_report PRIVATE FRAMELENS_VERSION="${PROJECT_VERSION}")
