#include "framelens/metrics/resources.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace framelens::metrics {
namespace {

enum class Statistic { Mean, Peak, Growth, Start, Drop, Total };

struct Entry {
    Statistic statistic;
    std::string_view word;
    std::string_view explanation;
};

constexpr auto entries = std::to_array<Entry>({
    {Statistic::Mean, "mean", "The mean of {}, each reading weighted by how long it held."},
    {Statistic::Peak, "peak", "The highest reading of {}."},
    {Statistic::Growth, "growth", "The last reading of {} minus the first."},
    {Statistic::Start, "start", "The first reading of {}."},
    {Statistic::Drop, "drop", "The first reading of {} minus the last."},
    {Statistic::Total, "total", "What {} gained, counting on after a reset."},
});

/// The most telling first.
std::vector<Statistic> statisticsOf(const CounterTraits& traits) {
    using enum Statistic;
    if (traits.cumulative) {
        return {Total, Mean, Peak};
    }
    switch (traits.kind) {
    case CounterKind::Memory:
        return {Peak, Mean, Growth};
    case CounterKind::Temperature:
        return {Peak, Mean, Start, Growth};
    case CounterKind::Battery:
        return {Drop, Start};
    case CounterKind::Other:
        return {Mean, Peak, Growth};
    default:
        return {Mean, Peak};
    }
}

/// Only what a version can be blamed for has a direction. The scheduler moves work between cores,
/// other apps add to a device's traffic, and makers differ on the sign of a current.
Better directionOf(const CounterTraits& traits, Statistic statistic) {
    const bool isNeutral = traits.kind == CounterKind::Clock || traits.kind == CounterKind::Other ||
                           traits.ofOneCore || traits.traffic == Traffic::Device ||
                           traits.unit == "mA" || traits.unit == "µA" ||
                           statistic == Statistic::Start;
    return isNeutral ? Better::Neither : Better::Lower;
}

int decimalsOf(const CounterTraits& traits) {
    const std::string_view unit = std::string_view(traits.unit).substr(0, traits.unit.find('/'));
    if (unit == "B" || unit == "mW" || unit == "mV" || unit == "MHz" || unit == "kHz") {
        return 0;
    }
    return unit == "GB" || unit == "GiB" || unit == "GHz" || traits.kind == CounterKind::Other ? 2
                                                                                               : 1;
}

Quantity quantityOf(const CounterTraits& traits, const Entry& entry) {
    using enum Statistic;
    const Statistic statistic = entry.statistic;
    const bool isRate = traits.unit.ends_with("/s");
    const bool isRateOfTotal =
        traits.key.ends_with("_per_s") &&
        traitsOfKey(std::string_view(traits.key).substr(0, traits.key.size() - 6)).cumulative;
    const bool leads = !isRateOfTotal && statistic == statisticsOf(traits).front();
    constexpr int kinds = static_cast<int>(CounterKind::Other) + 1;
    const std::string caveat = trafficCaveat(traits);
    return {.key = fmt::format("{}_{}", traits.key, entry.word),
            .label = fmt::format("{} {}{}", traits.label, entry.word, isRate ? " rate" : ""),
            .unit = traits.unit,
            .decimals = decimalsOf(traits),
            .better = directionOf(traits, statistic),
            .growsWithLength = statistic == Growth || statistic == Drop || statistic == Total,
            .explanation = fmt::format(fmt::runtime(entry.explanation), traits.key) +
                           (caveat.empty() ? "" : " " + caveat),
            .ofCounter = true,
            .leadsCounter = leads,
            .rank = static_cast<int>(quantities().size()) + (leads ? 0 : kinds) +
                    static_cast<int>(traits.kind)};
}

/// A running total's mean and peak are those of its rate.
Quantity quantityOfCounter(const CounterTraits& traits, Statistic statistic) {
    const bool ofRate = traits.cumulative && statistic != Statistic::Total;
    return quantityOf(ofRate ? traitsOfKey(traits.key + "_per_s") : traits,
                      *std::ranges::find(entries, statistic, &Entry::statistic));
}

double valueOf(const ResourceSummary& summary, Statistic statistic) {
    switch (statistic) {
    case Statistic::Mean:
        return summary.mean;
    case Statistic::Peak:
        return summary.peak;
    case Statistic::Growth:
        return summary.last - summary.first;
    case Statistic::Start:
        return summary.first;
    case Statistic::Drop:
        return summary.first - summary.last;
    case Statistic::Total:
        break;
    }
    return summary.total.value_or(0);
}

/// Rounding in sums must not make equal runs differ, or a value miss a limit that it equals.
double toTwelveDigits(double value) {
    const double scale = std::pow(10.0, 11 - std::floor(std::log10(std::abs(value))));
    return value != 0 && scale >= 1 && scale < 1e22 ? std::round(value * scale) / scale : value;
}

} // namespace

std::vector<ResourceFigure> figuresOf(const Resource& resource, const ResourceSummary& summary) {
    const CounterTraits& traits = resource.traits();
    std::vector<ResourceFigure> figures;
    for (const Statistic statistic : statisticsOf(traits)) {
        figures.push_back(
            {quantityOfCounter(traits, statistic), toTwelveDigits(valueOf(summary, statistic))});
    }
    return figures;
}

const std::vector<Quantity>& commonCounterQuantities() {
    static const std::vector<Quantity> all = [] {
        std::vector<Quantity> found;
        for (const char* key : {"cpu_pct", "gpu_pct", "memory_mb", "memory_gib", "cpu_temp_c",
                                "gpu_temp_c", "battery_temp_c", "cpu_power_w", "gpu_power_w",
                                "battery_pct", "net_rx_bytes", "net_tx_bytes"}) {
            const CounterTraits traits = traitsOfKey(key);
            for (const Statistic statistic : statisticsOf(traits)) {
                found.push_back(quantityOfCounter(traits, statistic));
            }
        }
        return found;
    }();
    return all;
}

std::optional<Quantity> counterQuantityNamed(std::string_view key) {
    const std::size_t last = key.rfind('_');
    if (last == std::string_view::npos || last == 0) {
        return std::nullopt;
    }
    const auto entry = std::ranges::find(entries, key.substr(last + 1), &Entry::word);
    if (entry == entries.end()) {
        return std::nullopt;
    }
    CounterTraits traits = traitsOfKey(key.substr(0, last));
    traits.cumulative = traits.cumulative && entry->statistic == Statistic::Total;
    const std::vector<Statistic> suited = statisticsOf(traits);
    if (std::ranges::find(suited, entry->statistic) == suited.end()) {
        return std::nullopt;
    }
    return quantityOf(traits, *entry);
}

} // namespace framelens::metrics
