#include "ui/charts/range_drag.h"

namespace framelens::ui {

Grip gripAt(TimeRange range, const TimeScale& scale, double x) {
    constexpr double reach = 5;
    const double left = scale.xOf(range.start);
    const double right = scale.xOf(range.end);
    if (x < left - reach || x > right + reach) {
        return Grip::None;
    }
    const double inward = std::min(reach, (right - left) / 4); // A narrow range keeps its body.
    return x <= left + inward ? Grip::Start : x >= right - inward ? Grip::End : Grip::Body;
}

TimeRange RangeDrag::at(Nanos time, TimeRange bounds) const {
    if (grip == Grip::Body) {
        // A range that already sticks out may stay so, but goes no further.
        const Nanos shift =
            std::clamp(time - pressed, std::min(Nanos{}, bounds.start - original.start),
                       std::max(Nanos{}, bounds.end - original.end));
        return {original.start + shift, original.end + shift};
    }
    const Nanos fixed = grip == Grip::Start ? original.end
                        : grip == Grip::End ? original.start
                                            : std::clamp(pressed, bounds.start, bounds.end);
    const Nanos moved = std::clamp(time, bounds.start, bounds.end);
    return {std::min(fixed, moved), std::max(fixed, moved)};
}

} // namespace framelens::ui
