#include "src/metrics/other_tools/definitions.h"

namespace framelens::metrics::other_tools {
namespace {

using namespace std::chrono_literals;
using enum Basis;

template <typename Argument>
std::function<Outcome(const Frames&)> with(Outcome (*formula)(const Frames&, Argument),
                                           std::type_identity_t<Argument> argument) {
    return [=](const Frames& frames) { return formula(frames, argument); };
}

Outcome noFormula(const Frames&) {
    return std::string_view("No formula is known.");
}

std::vector<Entry> frameRates() {
    constexpr std::string_view framesByTime = "Frames divided by their total time.";
    return {
        {{"capframex_average_fps", "CapFrameX", "Average", "fps", 1, Metric::AverageFps,
          framesByTime},
         framesOverTime},
        {{"frameview_average_fps", "FrameView", "Avg FPS", "fps", 1, Metric::AverageFps,
          framesByTime, Inferred},
         framesOverTime},
        {{"mangohud_08_average_fps", "MangoHud 0.8", "AVG", "fps", 1, Metric::AverageFps,
          framesByTime},
         framesOverTime},
        {{"chromium_average_fps", "Chromium", "avg_surface_fps", "fps", 0, Metric::AverageFps,
          "Frames of at least half a refresh period, divided by the time of all, and rounded."},
         chromiumAverage},
        {{"mean_of_rates_fps", "A spreadsheet", "Mean of an FPS column", "fps", 1,
          Metric::AverageFps, "The mean of 1000 / frame time, frame by frame.", General,
          "A common mistake: fast frames outvote slow ones, so it reads too high."},
         meanOfRates},
        {{"gamebench_median_fps", "GameBench", "Median FPS", "fps", 1, Metric::MedianFps,
          "The middle value of the frames counted in each second."},
         with(measured, Metric::MedianFps),
         false},
    };
}

constexpr std::string_view afterburnerNote =
    "CapFrameX's source calls this Afterburner's method. RTSS has other modes too.";

std::vector<Entry> onePercentLows() {
    constexpr std::string_view slowestMean =
        "1000 / the mean time of the slowest 1% of frames, their count rounded up.";
    constexpr std::string_view byTime = "Add up frames, slowest first, until they make 1% of the "
                                        "time; 1000 / the time of the last one added.";
    constexpr Metric low = Metric::Low1;
    return {
        {{"gamebench_low_1_fps", "GameBench", "Low 1%", "fps", 1, low,
          "The average FPS over the slowest 1% of frames.", Published,
          "How it rounds and averages is not stated; taken here as FrameLens does."},
         with(meanOfSlowest, 100)},
        {{"frameview_low_1_fps", "FrameView", "1% Low", "fps", 1, low, slowestMean, Inferred},
         with(meanOfSlowest, 100)},
        {{"frameview_1_fps", "FrameView", "1% FPS", "fps", 1, low,
          "1000 / the time of the fastest of the slowest 1% of frames, their count rounded up.",
          Inferred},
         with(rankRoundedUp, 100)},
        {{"mangohud_07_low_1_fps", "MangoHud 0.7", "1% low", "fps", 1, low, slowestMean},
         with(meanOfSlowest, 100)},
        {{"mangohud_08_low_1_fps", "MangoHud 0.8", "1% low", "fps", 1, low,
          "1000 / the time of the fastest of the slowest 1% of frames, their count rounded down.",
          Published, "Its overlay keeps only the last 10,000 frames."},
         with(rankRoundedDown, 100)},
        {{"capframex_p1_fps", "CapFrameX", "P1", "fps", 1, low,
          "The 0.01 quantile of the frames' rates, interpolated between two frames.", Published,
          "The interpolation is taken as its statistics library's default, R's type 8."},
         with(quantileOfRates, 100)},
        {{"capframex_low_1_average_fps", "CapFrameX", "1% low average", "fps", 1, low,
          "1000 / the mean of the frame times at or above their 0.99 quantile."},
         with(meanFromQuantile, 100)},
        {{"capframex_low_1_integral_fps", "CapFrameX", "1% low integral", "fps", 1, low, byTime},
         with(lowByTime, 100)},
        {{"afterburner_low_1_fps", "Afterburner, RTSS", "1% low", "fps", 1, low, byTime, SecondHand,
          afterburnerNote},
         with(lowByTime, 100)},
        {{"p99_as_fps", "Any percentile table", "P99 as a rate", "fps", 1, low,
          "1000 / the frame time that 99% of frames do not exceed (nearest rank).", General,
          "Often called a 1% low, but it ignores how slow the slowest frames are."},
         with(nearestRankRate, 100)},
    };
}

std::vector<Entry> tenthPercentLows() {
    constexpr std::string_view likewise = "As its 1% figure, with 0.1%.";
    constexpr Metric low = Metric::Low01;
    return {
        {{"mangohud_07_low_01_fps", "MangoHud 0.7", "0.1% low", "fps", 1, low, likewise},
         with(meanOfSlowest, 1000)},
        {{"mangohud_08_low_01_fps", "MangoHud 0.8", "0.1% low", "fps", 1, low, likewise},
         with(rankRoundedDown, 1000)},
        {{"capframex_p01_fps", "CapFrameX", "P0.1", "fps", 1, low, likewise},
         with(quantileOfRates, 1000)},
        {{"capframex_low_01_average_fps", "CapFrameX", "0.1% low average", "fps", 1, low, likewise},
         with(meanFromQuantile, 1000)},
        {{"capframex_low_01_integral_fps", "CapFrameX", "0.1% low integral", "fps", 1, low,
          likewise},
         with(lowByTime, 1000)},
        {{"afterburner_low_01_fps", "Afterburner, RTSS", "0.1% low", "fps", 1, low, likewise,
          SecondHand},
         with(lowByTime, 1000)},
    };
}

std::vector<Entry> janks() {
    return {
        {{"gamebench_janks", "GameBench", "Janks", "", 0, Metric::Janks,
          "Each change, up or down, in the number of refresh periods that a frame takes to draw.",
          Published, "Without draw times, frame times stand in, with a margin for jitter."},
         with(measured, Metric::Janks)},
        {{"chromium_jank_count", "Chromium", "jank_count", "", 0, Metric::Janks,
          "Frames 1 to 19 refresh periods longer, rounded, than the one before. Frames under half "
          "a period are discarded first.",
          Published, "From Telemetry's former smoothness metric."},
         chromiumJanks},
        {{"perfdog_janks", "PerfDog", "Jank", "", 0, Metric::PerfDogJanks,
          "Frames over 83.33 ms and over twice the mean of the three before.", Published,
          "PerfDog times frames at the display; these are the capture's frame times."},
         with(measured, Metric::PerfDogJanks)},
        {{"perfdog_big_janks", "PerfDog", "BigJank", "", 0, Metric::BigJanks,
          "As its Jank, over 125 ms."},
         with(measured, Metric::BigJanks)},
        {{"perfdog_small_janks", "PerfDog", "SmallJank", "", 0, std::nullopt,
          "As its Jank, over 41.67 ms.", SecondHand,
          "One third party gives this rule; others call it unpublished."},
         smallJanks},
        {{"perfdog_stutter_pct", "PerfDog", "Stutter", "%", 2, Metric::Stutter,
          "Time in its janks as a share of all time.", SecondHand,
          "That the whole of each such frame counts is known only from third parties."},
         with(measured, Metric::Stutter)},
        {{"capframex_stuttering_pct", "CapFrameX", "Stuttering", "%", 2, Metric::Stutter,
          "The share of time in frames over 2.5 times the mean of the latest 10 × √(mean frame "
          "time in ms) frames. In that mean, a frame over 3 times the one before counts as that "
          "one."},
         stutteringShare},
    };
}

std::vector<Entry> steadiness() {
    return {
        {{"gamebench_stability_pct", "GameBench", "FPS stability", "%", 1, Metric::Stability,
          "The share of seconds within 20% of the median FPS."},
         with(measured, Metric::Stability),
         false},
        {{"gamebench_variability_index", "GameBench", "Variability index", "fps", 2,
          Metric::VariabilityIndex, "The mean change in FPS from one second to the next."},
         with(measured, Metric::VariabilityIndex),
         false},
        {{"perfdog_drops_per_hour", "PerfDog", "Drop(FPS)", "/h", 1, std::nullopt,
          "Falls of more than 8 FPS from one second to the next, per hour."},
         fpsFallsPerHour,
         false},
        {{"perfdog_smooth", "PerfDog", "Smooth", "", 1, std::nullopt, "", Unpublished},
         noFormula,
         false},
    };
}

std::vector<Entry> slowFrames() {
    return {
        {{"capframex_low_fps_pct", "CapFrameX", "Low FPS", "%", 2, std::nullopt,
          "The share of time in frames under 25 FPS that are not stuttering."},
         lowFpsShare},
        {{"vitals_slow_20_fps_pct", "Android vitals", "Slow session, 20 FPS", "%", 1, std::nullopt,
          "The share of frames of 50 ms or more, after the first minute. Over 25% makes a game's "
          "session slow.",
          Published, "The minute is counted from the start of the capture, not of the game."},
         with(slowShareAfterFirstMinute, 50ms)},
        {{"vitals_slow_30_fps_pct", "Android vitals", "Slow session, 30 FPS", "%", 1, std::nullopt,
          "The same, with 34 ms or more."},
         with(slowShareAfterFirstMinute, 34ms)},
        {{"vitals_slow_frames_pct", "Android vitals", "Slow frames", "%", 1, std::nullopt,
          "The share of frames that take over 16 ms to draw."},
         with(drawnSlowerShare, 16ms)},
        {{"vitals_frozen_frames_pct", "Android vitals", "Frozen frames", "%", 2, std::nullopt,
          "The share of frames that take over 700 ms to draw."},
         with(drawnSlowerShare, 700ms)},
    };
}

} // namespace

std::vector<Topic> topics() {
    return {{"Frame rate", frameRates()},     {"1% low", onePercentLows()},
            {"0.1% low", tenthPercentLows()}, {"Janks and stutter", janks()},
            {"Steadiness", steadiness()},     {"Slow frames", slowFrames()}};
}

} // namespace framelens::metrics::other_tools
