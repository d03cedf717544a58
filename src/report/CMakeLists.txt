framelens_library(report PUBLIC framelens_app PRIVATE nlohmann_json::nlohmann_json fmt::fmt)
