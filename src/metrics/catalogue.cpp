#include "framelens/metrics/catalogue.h"

#include "framelens/core/text.h"

namespace framelens::metrics {
namespace {

constexpr std::string_view frameRate = "Frame rate";
constexpr std::string_view janks = "Janks";
constexpr std::string_view frameTime = "Frame time";
constexpr std::string_view drawTime = "Draw time";

constexpr std::array<MetricInfo, metricCount> entries{{
    {Metric::Frames, "frames", "Frames", frameRate, "", 0,
     "The frames that end in the range, without excluded ones."},
    {Metric::Duration, "duration_s", "Duration", frameRate, "s", 1,
     "The length of the range, less lost and excluded time."},
    {Metric::MedianFps, "median_fps", "Median FPS", frameRate, "fps", 1,
     "The middle value of the frames counted in each whole second. Seconds that touch idle, lost "
     "or excluded time are skipped."},
    {Metric::Stability, "stability_pct", "FPS stability", frameRate, "%", 1,
     "The share of seconds within 20% of the median FPS. 80% or more is good; under 50%, the "
     "median describes the session badly."},
    {Metric::VariabilityIndex, "variability_index", "Variability index", frameRate, "fps", 2,
     "The mean change in FPS from one second to the next, up or down. Lower is steadier."},
    {Metric::AverageFps, "average_fps", "Average FPS", frameRate, "fps", 1,
     "Frames divided by duration, idle time included. For a log of samples, the mean of its "
     "readings."},
    {Metric::ActiveFps, "active_fps", "Active FPS", frameRate, "fps", 1,
     "The rate while the screen is moving: drawing frames divided by drawing time."},
    {Metric::ActiveShare, "active_pct", "Active time", frameRate, "%", 1,
     "Drawing time as a share of drawing plus idle time."},
    {Metric::Janks, "janks", "Janks", janks, "", 0,
     "How often a frame takes a different number of refresh periods than the one before, more or "
     "fewer (GameBench's rule). One slow frame among smooth ones is two janks."},
    {Metric::PerfDogJanks, "perfdog_janks", "PerfDog janks", janks, "", 0,
     "Frames that last over 83.33 ms and over twice the mean of the three before."},
    {Metric::BigJanks, "big_janks", "Big janks", janks, "", 0,
     "PerfDog janks that last over 125 ms."},
    {Metric::Stutter, "stutter_pct", "Stutter", janks, "%", 2,
     "Time spent in PerfDog janks as a share of drawing time."},
    {Metric::MissedRefreshes, "missed_refreshes", "Missed refreshes", janks, "", 0,
     "The refresh periods that frames stayed on screen beyond the median frame, added up. A "
     "steady 30 FPS at 60 Hz misses none."},
    {Metric::FrameP50, "frame_ms_p50", "Frame time P50", frameTime, "ms", 1,
     "Half of the frames came this soon after the one before, or sooner (nearest rank)."},
    {Metric::FrameP90, "frame_ms_p90", "Frame time P90", frameTime, "ms", 1,
     "90% of the frames came this soon after the one before, or sooner (nearest rank)."},
    {Metric::FrameP95, "frame_ms_p95", "Frame time P95", frameTime, "ms", 1,
     "95% of the frames came this soon after the one before, or sooner (nearest rank)."},
    {Metric::FrameP99, "frame_ms_p99", "Frame time P99", frameTime, "ms", 1,
     "99% of the frames came this soon after the one before, or sooner (nearest rank). Unlike "
     "the 1% low, it does not say how slow the rest were."},
    {Metric::FrameMax, "frame_ms_max", "Longest frame", frameTime, "ms", 1,
     "The longest time between two frames, apart from idle, lost and excluded time."},
    {Metric::DrawP50, "draw_ms_p50", "Draw time P50", drawTime, "ms", 1,
     "Half of the frames took this long to draw, or less (nearest rank)."},
    {Metric::DrawP90, "draw_ms_p90", "Draw time P90", drawTime, "ms", 1,
     "90% of the frames took this long to draw, or less (nearest rank)."},
    {Metric::DrawP95, "draw_ms_p95", "Draw time P95", drawTime, "ms", 1,
     "95% of the frames took this long to draw, or less (nearest rank)."},
    {Metric::DrawP99, "draw_ms_p99", "Draw time P99", drawTime, "ms", 1,
     "99% of the frames took this long to draw, or less (nearest rank)."},
    {Metric::DrawMax, "draw_ms_max", "Longest draw", drawTime, "ms", 1,
     "The most time that one frame took to draw."},
    {Metric::Low1, "low_1_fps", "1% low", frameTime, "fps", 1,
     "The rate of the slowest 1% of frames: 1000 divided by their mean frame time in ms."},
    {Metric::Low01, "low_01_fps", "0.1% low", frameTime, "fps", 1,
     "The rate of the slowest 0.1% of frames: 1000 divided by their mean frame time in ms."},
    {Metric::DisplayedFps, "displayed_fps", "Displayed FPS", frameRate, "fps", 1,
     "Frames that reached the screen, divided by duration. The other rates count every frame that "
     "the app presented."},
    {Metric::DroppedFrames, "dropped_frames", "Dropped frames", frameRate, "", 0,
     "Frames that the app presented and the screen never showed."},
    {Metric::DroppedShare, "dropped_pct", "Dropped share", frameRate, "%", 1,
     "Dropped frames as a share of all frames."},
}};

constexpr std::size_t indexOf(Metric metric) {
    return static_cast<std::size_t>(metric);
}

} // namespace

std::span<const MetricInfo> catalogue() {
    return entries;
}

const MetricInfo& infoOf(Metric metric) {
    return entries[indexOf(metric)];
}

std::string valueText(Metric metric, std::optional<double> value) {
    return value ? numberText(*value, infoOf(metric).decimals) : "\u2013";
}

StabilityRating rateStability(double percent) {
    if (percent >= 80) {
        return StabilityRating::Good;
    }
    if (percent > 75) {
        return StabilityRating::Stable;
    }
    return percent < 50 ? StabilityRating::Poor : StabilityRating::Unstable;
}

std::string_view ratingText(StabilityRating rating) {
    constexpr std::array<std::string_view, 4> texts{"Good", "Stable", "Unstable", "Poor"};
    return texts[static_cast<std::size_t>(rating)];
}

MetricValues::MetricValues(std::string_view reason) {
    m_reasons.fill(reason);
}

std::optional<double> MetricValues::operator[](Metric metric) const {
    return m_values[indexOf(metric)];
}

std::string_view MetricValues::whyMissing(Metric metric) const {
    return m_reasons[indexOf(metric)];
}

void MetricValues::set(Metric metric, double value) {
    m_values[indexOf(metric)] = value;
    m_reasons[indexOf(metric)] = {};
}

void MetricValues::setMissing(Metric metric, std::string_view reason) {
    m_values[indexOf(metric)].reset();
    m_reasons[indexOf(metric)] = reason;
}

void MetricValues::setMissing(std::initializer_list<Metric> metrics, std::string_view reason) {
    for (const Metric metric : metrics) {
        setMissing(metric, reason);
    }
}

} // namespace framelens::metrics
