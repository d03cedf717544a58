framelens_library(vision PUBLIC framelens_core PRIVATE hwy::hwy)
