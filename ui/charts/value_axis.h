#pragma once

#include <QString>

#include <vector>

namespace framelens::ui {

/// A range with a margin around some values, and round numbers along it.
struct ValueAxis {
    double low = 0;
    double high = 1;
    std::vector<double> ticks;
    int decimals = 0; ///< As many as it takes to tell the ticks apart.

    /// From 0 at `low` to 1 at `high`.
    double shareOf(double value) const { return (value - low) / (high - low); }
    QString textOf(double tick) const;
};

/// Spans at least a twentieth of the values' size, so that noise does not fill the chart. No tick
/// is finer than `mostDecimals`, or negative unless `lowest` is.
ValueAxis axisAround(double lowest, double highest, int mostTicks, int mostDecimals);

} // namespace framelens::ui
