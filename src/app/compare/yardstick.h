#pragma once

#include "src/app/compare/likeness.h"

namespace framelens::app {

/// FPS stability and missed refreshes are counted from a run's own median, so a side that is slow
/// for most of its time does well in them. Says so if `slower` is such a side; else empty.
std::string yardstickWarning(const Part& slower, const Part& other, const Subject& subject,
                             const metrics::Quantity& quantity);

} // namespace framelens::app
