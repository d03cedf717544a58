#pragma once

#include "framelens/app/compare.h"

namespace framelens::ui {

/// What one side has for a row of the table.
struct SideRuns {
    std::size_t index = 0; ///< Of the side; 0 is the baseline.
    std::shared_ptr<const app::Side> side;
    app::Runs runs;
    double median = 0;
};

/// The baseline, then every candidate that has a row of this subject and quantity.
std::vector<SideRuns> runsOfEverySide(std::span<const app::Comparison> comparisons,
                                      const app::Row& row);

} // namespace framelens::ui
