#pragma once

#include "framelens/core/figures.h"
#include "framelens/report/document.h"

#include <span>

// How loads came to be complete.
namespace framelens::report {

/// One load's curve, with the Speed Index as the area above it and every milestone.
Chart progressChart(std::string title, const SceneLoad& load);

struct SideCurves {
    std::string name;
    Color color = ink::accent;
    std::vector<const SceneLoad*> runs;
    const SceneLoad* typical = nullptr; ///< One of `runs`.
};

/// Every run as a faint curve; the typical ones bold, with their first paint and completion.
Chart overlaidProgressChart(std::span<const SideCurves> sides);

/// A score's points, from 0 to 100, for a table's cell.
Drawing pointsBar(double points, Color color, double width);

} // namespace framelens::report
