#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// The one list of metrics that the window, the command line and the library share.
namespace framelens::metrics {

enum class Metric {
    Frames,
    Duration,
    MedianFps,
    Stability,
    VariabilityIndex,
    AverageFps,
    ActiveFps,
    ActiveShare,
    Janks,
    PerfDogJanks,
    BigJanks,
    Stutter,
    MissedRefreshes,
    FrameP50,
    FrameP90,
    FrameP95,
    FrameP99,
    FrameMax,
    DrawP50,
    DrawP90,
    DrawP95,
    DrawP99,
    DrawMax,
    Low1,
    Low01,
    DisplayedFps,
    DroppedFrames,
    DroppedShare,
};

inline constexpr std::size_t metricCount = static_cast<std::size_t>(Metric::DroppedShare) + 1;

struct MetricInfo {
    Metric metric;
    std::string_view key;   ///< In JSON and in the library: "median_fps".
    std::string_view label; ///< "Median FPS".
    std::string_view group; ///< "Frame rate", "Janks", "Frame time" or "Draw time".
    std::string_view unit;  ///< "fps", "%", "ms", "s"; empty for a count.
    int decimals = 0;       ///< When shown to people.
    std::string_view explanation;
};

/// Every metric, in the order of the enum.
std::span<const MetricInfo> catalogue();
const MetricInfo& infoOf(Metric metric);

/// The digits as people see them, without the unit: "1,204", "59.5"; a dash for no value.
std::string valueText(Metric metric, std::optional<double> value);

enum class StabilityRating { Good, Stable, Unstable, Poor };

/// 80 or more is Good, over 75 Stable, under 50 Poor.
StabilityRating rateStability(double percent);
std::string_view ratingText(StabilityRating rating);

/// For each metric, a value or the reason why there is none.
class MetricValues {
public:
    /// No values, all for the same reason. Reasons are string literals.
    explicit MetricValues(std::string_view reason);
    MetricValues() : MetricValues("There are no frames to measure.") {}

    std::optional<double> operator[](Metric metric) const;

    /// A whole sentence; empty when there is a value.
    std::string_view whyMissing(Metric metric) const;

    void set(Metric metric, double value);
    void setMissing(Metric metric, std::string_view reason);
    void setMissing(std::initializer_list<Metric> metrics, std::string_view reason);

    bool operator==(const MetricValues&) const = default;

private:
    std::array<std::optional<double>, metricCount> m_values;
    std::array<std::string_view, metricCount> m_reasons;
};

} // namespace framelens::metrics
