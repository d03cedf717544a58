framelens_library(importers
    PUBLIC framelens_core
    PRIVATE FastFloat::fast_float fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB)
