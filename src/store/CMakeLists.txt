framelens_library(store
    PUBLIC framelens_core
    PRIVATE SQLiteCpp SQLite::SQLite3 PkgConfig::Zstd fmt::fmt)
