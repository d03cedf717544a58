#pragma once

#include "framelens/core/figures.h"
#include "framelens/metrics/load_quantities.h"

#include <QString>

// A load in words, for its chart and its figures.
namespace framelens::ui {

class LoadState;

/// `key` is one of the load's.
const metrics::Quantity& loadQuantity(std::string_view key);
std::optional<double> figureIn(const SummaryMetrics& figures, std::string_view key);

/// "1,412 ms".
QString loadMillis(double millis);
/// "± 17"; empty if the load has no resolution for it.
QString resolutionOf(const SceneLoad& load, std::string_view key);
/// "1.2 MB/s".
QString rateText(double bytesPerSecond);

/// The metric's value, resolution and definition; or why the session cannot give it.
QString explainMetric(const Session& session, const SceneLoad& load, std::string_view key);

/// "First paint 117 ms · Speed Index 986 ms".
QString loadHeadline(const SceneLoad& load);

/// What stands where the load would, while there is none.
QString whyNoLoad(const LoadState& state);

struct Milestone {
    std::string_view key; ///< Empty for the last download, which is no metric.
    QString name;
    Nanos time{};
    Nanos band{}; ///< How much earlier it may have been, where that is far more than a frame.
};

/// In order of time.
std::vector<Milestone> milestonesOf(const SceneLoad& load);

} // namespace framelens::ui
