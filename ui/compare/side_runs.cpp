#include "ui/compare/side_runs.h"

namespace framelens::ui {
namespace {

const app::Row* counterpart(const app::Comparison& comparison, const app::Row& row) {
    for (const auto* rows : {&comparison.rows, &comparison.context}) {
        for (const app::Row& other : *rows) {
            if (other.subject == row.subject && other.quantity.key == row.quantity.key) {
                return &other;
            }
        }
    }
    return nullptr;
}

} // namespace

std::vector<SideRuns> runsOfEverySide(std::span<const app::Comparison> comparisons,
                                      const app::Row& row) {
    std::vector<SideRuns> sides{
        {0, comparisons.front().baseline, row.baseline, row.difference.baseline}};
    for (std::size_t i = 0; i < comparisons.size(); ++i) {
        if (const app::Row* own = counterpart(comparisons[i], row)) {
            sides.push_back(
                {i + 1, comparisons[i].candidate, own->candidate, own->difference.candidate});
        }
    }
    return sides;
}

} // namespace framelens::ui
