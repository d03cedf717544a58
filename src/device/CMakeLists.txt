framelens_library(device PUBLIC framelens_core PRIVATE fmt::fmt Threads::Threads)
