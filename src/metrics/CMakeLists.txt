framelens_library(metrics PUBLIC framelens_core PRIVATE fmt::fmt)
