framelens_library(metrics PUBLIC framelens_core PRIVATE Boost::headers fmt::fmt Threads::Threads)
