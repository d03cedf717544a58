#pragma once

#include "ui/charts/time_scale.h"

namespace framelens::ui {

/// The part of a range that the pointer holds.
enum class Grip { None, Start, End, Body };

/// What a press at `x` would take hold of. An edge can be taken from a little way off.
Grip gripAt(TimeRange range, const TimeScale& scale, double x);

/// A range being changed with the mouse. With Grip::None, a new one is being drawn.
struct RangeDrag {
    Grip grip = Grip::None;
    TimeRange original;
    Nanos pressed{};

    /// The range with the pointer at `time`, inside `bounds`. An edge may pass the other.
    TimeRange at(Nanos time, TimeRange bounds) const;
};

} // namespace framelens::ui
