#include "ui/charts/time_scale.h"

#include <array>

namespace framelens::ui {
namespace {

using namespace std::chrono_literals;

constexpr double leastTickSpacing = 84;
constexpr double overhang = 64;

Nanos tickStep(Nanos least) {
    constexpr std::array<Nanos, 23> steps{1ms,   2ms,  5ms,   10ms,  20ms,  50ms, 100ms, 200ms,
                                          500ms, 1s,   2s,    5s,    10s,   15s,  30s,   1min,
                                          2min,  5min, 10min, 15min, 30min, 1h,   2h};
    const auto found = std::ranges::lower_bound(steps, least);
    return found != steps.end() ? *found : Nanos{std::chrono::ceil<std::chrono::hours>(least)};
}

} // namespace

double TimeScale::xOf(Nanos time) const {
    return empty() ? 0 : toSeconds(time - range.start) / toSeconds(range.length()) * width;
}

Nanos TimeScale::lengthOf(double pixels) const {
    return empty() ? Nanos{} : fromSeconds(toSeconds(range.length()) * pixels / width);
}

double TimeScale::nearX(Nanos time) const {
    return std::clamp(xOf(time), -overhang, std::max(0, width) + overhang);
}

TimeTicks ticksOf(const TimeScale& scale) {
    if (scale.empty()) {
        return {};
    }
    const Nanos step = tickStep(scale.lengthOf(leastTickSpacing));
    TimeTicks ticks{.decimals = step >= 1s ? 0 : step >= 100ms ? 1 : step >= 10ms ? 2 : 3};
    for (Nanos time = scale.range.start / step * step; time <= scale.range.end; time += step) {
        if (time >= scale.range.start) {
            ticks.times.push_back(time);
        }
    }
    return ticks;
}

double roundCeiling(double value) {
    if (value <= 10) {
        return std::max(1.0, std::ceil(value));
    }
    const double decade = std::pow(10, std::floor(std::log10(value)) - 1);
    constexpr std::array<double, 12> leads{10, 12, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90};
    const auto found = std::ranges::lower_bound(leads, value / decade);
    return decade * (found != leads.end() ? *found : 100);
}

} // namespace framelens::ui
