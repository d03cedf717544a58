framelens_library(core)

# Its loops over pixels are vectorised only at this level.
set_source_files_properties(colour_frame.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
