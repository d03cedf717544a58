framelens_library(importers
    PUBLIC framelens_core
    PRIVATE Boost::headers FastFloat::fast_float fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB
        simdjson::simdjson PkgConfig::Archive PkgConfig::Zstd PkgConfig::Pcap pugixml::pugixml
        Iconv::Iconv)
target_include_directories(framelens_importers SYSTEM PRIVATE ${PROTOZERO_INCLUDE_DIR})
