#pragma once

#include "framelens/core/capture.h"

namespace framelens::metrics {

/// The common refresh rate that best explains a stream: the slowest that keeps up with its fast
/// stretches, unless the frame times are whole periods of a faster one. Never under 60 Hz.
double estimateRefreshHz(const Stream& stream);

} // namespace framelens::metrics
