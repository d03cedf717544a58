framelens_library(app
    PUBLIC framelens_core framelens_importers framelens_media framelens_metrics framelens_store
    PRIVATE framelens_device framelens_vision PkgConfig::XxHash fmt::fmt nlohmann_json::nlohmann_json
        Threads::Threads)
