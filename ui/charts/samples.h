#pragma once

#include "ui/charts/time_scale.h"

#include <QPointF>

#include <optional>
#include <span>

// Reduces values over time to the points of a PlotSeries, keeping every extreme.
namespace framelens::ui {

/// A value that holds over a range. Samples come in order and do not overlap.
struct Sample {
    TimeRange range;
    std::optional<double> value; ///< None is a gap, never a zero.
};

/// Steps where samples are wide, and each pixel's least and greatest where they are crowded.
std::vector<QPointF> linePoints(std::span<const Sample> samples, const TimeScale& scale);

/// Each pixel's greatest value, if it is over 0. Wide samples are parted by an empty pixel.
std::vector<QPointF> columnPoints(std::span<const Sample> samples, const TimeScale& scale);

} // namespace framelens::ui
