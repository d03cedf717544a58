framelens_library(core)
