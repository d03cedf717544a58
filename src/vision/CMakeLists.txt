framelens_library(vision PUBLIC framelens_core PRIVATE OpenCV::Imgproc hwy::hwy)
