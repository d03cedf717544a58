framelens_library(media PUBLIC framelens_core PRIVATE PkgConfig::FFmpeg fmt::fmt)
