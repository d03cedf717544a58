#include "ui/charts/value_axis.h"

#include "framelens/core/text.h"
#include "ui/widgets/qt_text.h"

#include <algorithm>
#include <cmath>

namespace framelens::ui {
namespace {

/// The least of 1, 2 and 5 times a power of ten that is not under `length`.
double roundStep(double length) {
    const double power = std::pow(10.0, std::floor(std::log10(length)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= length * (1 - 1e-9)) {
            return factor * power;
        }
    }
    return 10 * power;
}

} // namespace

QString ValueAxis::textOf(double tick) const {
    return toQt(numberText(tick, decimals));
}

ValueAxis axisAround(double lowest, double highest, int mostTicks, int mostDecimals) {
    const double finest = std::pow(10.0, -mostDecimals);
    const double middle = (lowest + highest) / 2;
    const double span = std::max({(highest - lowest) * 1.2, std::abs(middle) / 20, 2.4 * finest});
    const double step = roundStep(std::max(span / std::max(mostTicks, 3), finest));

    ValueAxis axis;
    axis.low = lowest < 0 ? middle - span / 2 : std::max(middle - span / 2, -span / 12);
    axis.high = axis.low + span;
    axis.decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9)));
    const double from = lowest < 0 ? axis.low : std::max(axis.low, 0.0);
    for (auto count = std::llround(std::ceil(from / step));
         static_cast<double>(count) * step <= axis.high; ++count) {
        axis.ticks.push_back(static_cast<double>(count) * step);
    }
    return axis;
}

} // namespace framelens::ui
