#pragma once

#include "framelens/metrics/measurement.h"
#include "ui/widgets/figure_card.h"

#include <array>

namespace framelens::report {
struct Card;
}

namespace framelens::ui {

Figure toFigure(const report::Card& card);

/// A metric with its unit and explanation; a dash, and the reason on hover, if it has no value.
Figure figureOf(const metrics::MetricValues& values, metrics::Metric metric);

/// Median FPS, stability, variability, janks and 1% low. Active FPS leads when idle time leaves
/// no median.
std::array<Figure, 5> headlineFigures(const metrics::Measurement& measurement);

} // namespace framelens::ui
