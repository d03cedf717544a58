#include "ui/picker/load/label_spread.h"

#include <algorithm>

namespace framelens::ui {
namespace {

/// Labels that touch, and so move as one.
struct Run {
    int count = 0;
    double width = 0;   ///< With a gap after each.
    double leftSum = 0; ///< Of where each label would have the run begin.

    double left(double end) const { return std::max(0.0, std::min(leftSum / count, end - width)); }
};

/// The width to which labels must be cut to sum to no more than `room`.
double widestIn(std::span<const LabelPlace> labels, double room) {
    std::vector<LabelPlace> sorted(labels.begin(), labels.end());
    std::ranges::sort(sorted, {}, &LabelPlace::width);
    auto left = static_cast<double>(sorted.size());
    for (const LabelPlace& label : sorted) {
        if (label.width * left > room) {
            return std::max(room / left, 0.0);
        }
        room -= label.width;
        --left;
    }
    return sorted.empty() ? 0 : sorted.back().width;
}

} // namespace

std::vector<LabelPlace> spreadLabels(std::span<const LabelPlace> wanted, double room, double gap) {
    const double end = room + gap;
    const double widest = widestIn(wanted, end - gap * static_cast<double>(wanted.size()));
    std::vector<LabelPlace> places(wanted.begin(), wanted.end());
    std::vector<Run> runs;
    for (LabelPlace& place : places) {
        place.width = std::min(place.width, widest);
        Run run{1, place.width + gap, place.centre - place.width / 2};
        while (!runs.empty() && runs.back().left(end) + runs.back().width > run.left(end)) {
            const Run before = runs.back();
            runs.pop_back();
            run = {before.count + run.count, before.width + run.width,
                   before.leftSum + run.leftSum - run.count * before.width};
        }
        runs.push_back(run);
    }
    auto place = places.begin();
    for (const Run& run : runs) {
        double x = run.left(end);
        for (int i = 0; i < run.count; ++i, ++place) {
            place->centre = x + place->width / 2;
            x += place->width + gap;
        }
    }
    return places;
}

} // namespace framelens::ui
