#include "src/app/compare/yardstick.h"

#include "framelens/core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace framelens::app {
namespace {

using metrics::Metric;

constexpr double sameMedianRatio = 1.1;

/// How many refreshes the median frame stays for; 0 if that is not known.
double usualRefreshes(const Part& part, const Subject& subject) {
    const double millis = typicalValue(part, subject, Metric::FrameP50);
    const auto& conditions = part.records.front()->figures.conditions;
    return millis > 0 && conditions
               ? std::max(1.0, std::round(millis * conditions->refreshHz / 1000))
               : 0;
}

} // namespace

std::string yardstickWarning(const Part& slower, const Part& other, const Subject& subject,
                             const metrics::Quantity& quantity) {
    if (slower.records.empty() || other.records.empty()) {
        return "";
    }
    const auto warning = [&](Metric yardstick) {
        const metrics::MetricInfo& info = metrics::infoOf(yardstick);
        return fmt::format(
            "This metric counts from each run's own median, which is {} {} in {} and {} {} in "
            "{}, so it flatters the slower side.",
            numberText(typicalValue(slower, subject, yardstick), 1), info.unit, slower.name,
            numberText(typicalValue(other, subject, yardstick), 1), info.unit, other.name);
    };
    if (quantity.key == metrics::infoOf(Metric::Stability).key) {
        const double low = typicalValue(slower, subject, Metric::MedianFps);
        const double high = typicalValue(other, subject, Metric::MedianFps);
        return low > 0 && high > sameMedianRatio * low ? warning(Metric::MedianFps) : "";
    }
    if (quantity.key == metrics::infoOf(Metric::MissedRefreshes).key) {
        const double fewer = usualRefreshes(other, subject);
        return fewer > 0 && usualRefreshes(slower, subject) > fewer ? warning(Metric::FrameP50)
                                                                    : "";
    }
    return "";
}

} // namespace framelens::app
