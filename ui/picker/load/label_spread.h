#pragma once

#include <span>
#include <vector>

namespace framelens::ui {

struct LabelPlace {
    double centre = 0;
    double width = 0;
};

/// Moves labels along a line from 0 to `room` as little as keeps them in order and `gap` apart.
/// If they cannot all fit, the widest are narrowed first.
std::vector<LabelPlace> spreadLabels(std::span<const LabelPlace> wanted, double room, double gap);

} // namespace framelens::ui
