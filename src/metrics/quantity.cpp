#include "framelens/metrics/quantity.h"

#include "framelens/metrics/catalogue.h"
#include "framelens/metrics/load_quantities.h"
#include "framelens/metrics/reported.h"
#include "framelens/metrics/resources.h"

#include <algorithm>

namespace framelens::metrics {
namespace {

enum class Nature { Level, Total, RefreshTotal };

struct Entry {
    Metric metric;
    Better better;
    Nature nature = Nature::Level;
};

/// The most telling first.
constexpr auto frameEntries = std::to_array<Entry>({
    {Metric::MedianFps, Better::Higher},
    {Metric::AverageFps, Better::Higher},
    {Metric::Low1, Better::Higher},
    {Metric::Stability, Better::Higher},
    {Metric::Janks, Better::Lower, Nature::RefreshTotal},
    {Metric::FrameP95, Better::Lower},
    {Metric::FrameP99, Better::Lower},
    {Metric::BigJanks, Better::Lower, Nature::Total},
    {Metric::PerfDogJanks, Better::Lower, Nature::Total},
    {Metric::Stutter, Better::Lower},
    {Metric::MissedRefreshes, Better::Lower, Nature::RefreshTotal},
    {Metric::ActiveFps, Better::Higher},
    {Metric::DisplayedFps, Better::Higher},
    {Metric::VariabilityIndex, Better::Lower},
    {Metric::Low01, Better::Higher},
    {Metric::FrameP50, Better::Lower},
    {Metric::FrameP90, Better::Lower},
    {Metric::FrameMax, Better::Lower},
    {Metric::DrawP50, Better::Lower},
    {Metric::DrawP90, Better::Lower},
    {Metric::DrawP95, Better::Lower},
    {Metric::DrawP99, Better::Lower},
    {Metric::DrawMax, Better::Lower},
    {Metric::Duration, Better::Neither},
    {Metric::Frames, Better::Neither, Nature::Total},
    {Metric::ActiveShare, Better::Neither},
    // A game that outruns its display drops more frames the faster it gets.
    {Metric::DroppedFrames, Better::Neither, Nature::Total},
    {Metric::DroppedShare, Better::Neither},
});
static_assert(frameEntries.size() == metricCount, "Every metric needs a direction.");

Quantity quantityOf(const Entry& entry) {
    const MetricInfo& info = infoOf(entry.metric);
    return {.key = std::string(info.key),
            .label = std::string(info.label),
            .unit = std::string(info.unit),
            .decimals = info.decimals,
            .better = entry.better,
            .growsWithLength = entry.nature != Nature::Level,
            .explanation = std::string(info.explanation),
            .countsRefreshes = entry.nature == Nature::RefreshTotal};
}

std::vector<Quantity> listQuantities() {
    std::vector<Quantity> all{
        {.key = std::string(responseKey),
         .label = "Response time",
         .unit = "ms",
         .better = Better::Lower,
         .ofScene = true,
         .explanation = "The real time from a scene's start frame to its end frame."}};
    const auto sumsUp = [](const Quantity& quantity) {
        return quantity.key == speedIndexKey || quantity.key == performanceScoreKey;
    };
    std::ranges::copy_if(loadQuantities(), std::back_inserter(all), sumsUp);
    std::ranges::transform(frameEntries, std::back_inserter(all), quantityOf);
    std::ranges::move(launchQuantities(), std::back_inserter(all));
    std::ranges::remove_copy_if(loadQuantities(), std::back_inserter(all), sumsUp);
    int rank = 0;
    for (Quantity& quantity : all) {
        quantity.rank = rank++;
    }
    return all;
}

} // namespace

const std::vector<Quantity>& quantities() {
    static const std::vector<Quantity> all = listQuantities();
    return all;
}

std::optional<Quantity> quantityNamed(std::string_view key) {
    if (auto reported = otherReportedQuantity(key)) {
        return reported;
    }
    const auto found = std::ranges::find(quantities(), key, &Quantity::key);
    return found != quantities().end() ? std::optional(*found) : counterQuantityNamed(key);
}

} // namespace framelens::metrics
