framelens_library(vision PUBLIC framelens_core PRIVATE hwy::hwy)

# Their loops over pixels are vectorised only at this level.
set_source_files_properties(grey_image.cpp histograms.cpp viewport.cpp trace/cells.cpp
    PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
