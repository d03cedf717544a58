#include "src/app/compare/counters.h"

#include "framelens/app/compare_text.h"
#include "framelens/metrics/resources.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace framelens::app {
namespace {

/// In °C. A chip's own sensor swings by several degrees within a second; a case or battery does
/// not.
constexpr double chipTolerance = 5;
constexpr double caseTolerance = 3;

std::map<std::string, std::vector<double>> startsOf(const Part& part) {
    std::map<std::string, std::vector<double>> starts;
    for (const SessionRecord* record : part.records) {
        for (const auto& [key, value] : record->figures.metrics) {
            if (key.ends_with("_start")) {
                starts[key].push_back(value);
            }
        }
    }
    return starts;
}

} // namespace

std::vector<metrics::Quantity> counterQuantities(const Side& baseline, const Side& candidate) {
    std::set<std::string_view> keys;
    const auto add = [&](const SummaryMetrics& values) {
        for (const auto& [key, value] : values) {
            keys.insert(key);
        }
    };
    for (const Side* side : {&baseline, &candidate}) {
        for (const Member& member : side->members) {
            add(member.record.figures.metrics);
            for (const MarkerFigures& marker : member.record.figures.markers) {
                add(marker.metrics);
            }
        }
    }
    std::vector<metrics::Quantity> found;
    for (const std::string_view key : keys) {
        if (auto quantity = metrics::quantityNamed(key); quantity && quantity->ofCounter) {
            found.push_back(std::move(*quantity));
        }
    }
    std::ranges::stable_sort(found, {}, [](const metrics::Quantity& quantity) {
        return std::pair(quantity.rank, quantity.key.size());
    });
    return found;
}

std::string startingHeatWarning(const Part& baseline, const Part& candidate) {
    const auto others = startsOf(candidate);
    std::string warning;
    double furthest = 0;
    for (const auto& [key, values] : startsOf(baseline)) {
        const metrics::CounterTraits traits = metrics::traitsOfKey(key.substr(0, key.rfind('_')));
        const auto quantity = metrics::quantityNamed(key);
        if (traits.kind != metrics::CounterKind::Temperature || !quantity ||
            !others.contains(key)) {
            continue;
        }
        const double before = metrics::median(values);
        const double after = metrics::median(others.at(key));
        const bool isChip = key.find("cpu") != key.npos || key.find("gpu") != key.npos;
        const double apart = std::abs(after - before) / (traits.unit == "°F" ? 1.8 : 1) /
                             (isChip ? chipTolerance : caseTolerance);
        if (apart >= 1 && apart > furthest) {
            furthest = apart;
            warning =
                fmt::format("The starting temperatures differ ({}: {} in {}; {} in {}), and a "
                            "warmer device slows down sooner.",
                            traits.label, quantityText(*quantity, before), baseline.name,
                            quantityText(*quantity, after), candidate.name);
        }
    }
    return warning;
}

} // namespace framelens::app
