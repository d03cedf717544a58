#pragma once

#include "framelens/app/compare.h"

#include <algorithm>
#include <stdexcept>

// Sides made of figures alone.
namespace framelens::test {

inline app::Member capturedRun(SummaryMetrics metrics, Labels labels = {}) {
    return {{.origin = {.format = "csv"},
             .annotations = {.labels = std::move(labels)},
             .figures = {.metrics = std::move(metrics), .conditions = Conditions{}},
             .hasCapture = true}};
}

/// One session for each value.
inline app::Side sideWith(const std::string& name, const std::string& key,
                          const std::vector<double>& values, const Labels& labels = {}) {
    app::Side side{.name = name};
    for (const double value : values) {
        side.members.push_back(capturedRun({{key, value}}, labels));
    }
    return side;
}

inline void addMetric(app::Side& side, const std::string& key, const std::vector<double>& values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        side.members.at(i).record.figures.metrics[key] = values[i];
    }
}

/// One recording in which "Launch" repeats.
inline app::Member launches(const std::vector<double>& milliseconds) {
    app::Member member{{.origin = {.format = "video"}, .hasVideo = true}};
    std::vector<Scene>& scenes = member.record.annotations.scenes;
    for (const double time : milliseconds) {
        scenes.push_back({.name = runName("Launch", static_cast<int>(scenes.size()) + 1),
                          .endTime = fromMillis(time)});
    }
    return member;
}

inline app::Comparison compared(const app::Side& baseline, const app::Side& candidate) {
    return app::compare({baseline, candidate}).at(0);
}

inline app::Row rowOf(const app::Comparison& comparison, std::string_view key) {
    const auto found = std::ranges::find_if(
        comparison.rows, [&](const app::Row& row) { return row.quantity.key == key; });
    if (found == comparison.rows.end()) {
        throw std::out_of_range("no such row");
    }
    return *found;
}

} // namespace framelens::test
