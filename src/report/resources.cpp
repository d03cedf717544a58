#include "framelens/report/resources.h"

#include "framelens/core/text.h"
#include "src/report/words.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace framelens::report {
namespace {

using metrics::CounterKind;
using metrics::Resource;

constexpr std::size_t mostInGroup = 4;
/// Below this, the readings that are missing are worth a remark.
constexpr double fullCoverage = 0.95;

std::string digitsOf(double value) {
    const double size = std::abs(value);
    return numberText(value, size >= 100 || size == 0 ? 0 : size >= 10 ? 1 : size >= 0.01 ? 2 : 4);
}

std::string coverageText(const metrics::ResourceSummary& summary) {
    return summary.coveredShare >= fullCoverage
               ? ""
               : fmt::format("read {}% of the time",
                             numberText(std::floor(100 * summary.coveredShare + 1e-9)));
}

bool shareChart(const Resource& a, const Resource& b) {
    return a.traits().kind == b.traits().kind && a.traits().kind != CounterKind::Other &&
           a.levelUnit() == b.levelUnit() && a.traits().ofOneCore == b.traits().ofOneCore;
}

Json figuresJson(const app::ResourceReview& review) {
    Json json = Json::object();
    for (const auto& [quantity, value] : review.figures) {
        json.add({{quantity.key, value}});
    }
    return json;
}

Json trafficJson(const metrics::CounterTraits& traits) {
    constexpr std::array names{"unstated", "app", "device"};
    return traits.kind == CounterKind::Network
               ? Json(names.at(static_cast<std::size_t>(traits.traffic)))
               : Json();
}

} // namespace

ShownUnit shownUnit(std::string_view unit, double greatest) {
    constexpr std::array names{"B", "KB", "MB", "GB"};
    const std::string_view amount = unit.substr(0, unit.find('/'));
    const auto own = std::ranges::find(names, amount);
    ShownUnit shown{std::string(unit)};
    // Memory in MB stays so, as people know it.
    if (own - names.begin() > 1) {
        return shown;
    }
    for (auto next = own + 1; next != names.end() && std::abs(greatest) >= 1000 * shown.size;
         ++next) {
        shown = {*next + std::string(unit.substr(amount.size())), shown.size * 1000};
    }
    return shown;
}

std::string amountText(double value, std::string_view unit) {
    const ShownUnit shown = shownUnit(unit, value);
    return joined({digitsOf(value / shown.size), shown.name}, unit == "%" ? "" : " ");
}

std::string_view statisticName(const metrics::Quantity& quantity) {
    return std::string_view(quantity.key).substr(quantity.key.rfind('_') + 1);
}

std::string figuresText(std::span<const metrics::ResourceFigure> figures) {
    std::vector<std::string> parts;
    for (const auto& [quantity, value] : figures) {
        const std::string_view name = statisticName(quantity);
        parts.push_back(fmt::format("{} {}{}", name, name == "growth" && value > 0 ? "+" : "",
                                    amountText(value, quantity.unit)));
    }
    return joined(parts);
}

std::string remarksOn(const Resource& resource, const app::ResourceReview& review) {
    if (!review.summary) {
        return "No reading in the measured time.";
    }
    const std::string coverage = coverageText(*review.summary);
    const bool isPoor = review.summary->coveredShare < app::leastCoveredShare;
    return joined({coverage.empty() ? ""
                                    : fmt::format("It was {}{}.", coverage,
                                                  isPoor ? ", too little to compare" : ""),
                   metrics::trafficCaveat(resource.traits())},
                  " ");
}

Card resourceCard(const Resource& resource, const app::ResourceReview& review) {
    if (!review.summary) {
        return {.title = resource.traits().label,
                .value = "–",
                .note = "no reading",
                .explanation = remarksOn(resource, review)};
    }
    const auto& [quantity, value] = review.figures.front();
    const ShownUnit unit = shownUnit(quantity.unit, value);
    const std::string coverage = coverageText(*review.summary);
    const std::span others = std::span(review.figures).subspan(1);
    return {.title = resource.traits().label,
            .value = digitsOf(value / unit.size),
            .unit = joined({unit.name, std::string(statisticName(quantity))}, " "),
            .note = coverage.empty() ? figuresText(others.last(1)) : coverage,
            .noteTone = coverage.empty() ? Tone::Dim : Tone::Warning,
            .explanation = joined(
                {figuresText(review.figures), quantity.explanation, "In a rule: " + quantity.key},
                "\n")};
}

std::string endLengthText(const app::Drift& drift) {
    const long long seconds = std::llround(toSeconds(drift.first.range.length()));
    return seconds % 60 == 0 ? fmt::format("{} min", seconds / 60) : fmt::format("{} s", seconds);
}

ResourceGroups groupsOf(std::span<const Resource> resources, const std::vector<bool>& shown) {
    ResourceGroups groups;
    for (std::size_t i = 0; i < resources.size(); ++i) {
        if (!shown[i]) {
            continue;
        }
        const auto fitting = std::ranges::find_if(groups, [&](const auto& group) {
            return group.size() < mostInGroup && shareChart(resources[group.front()], resources[i]);
        });
        (fitting != groups.end() ? *fitting : groups.emplace_back()).push_back(i);
    }
    return groups;
}

ResourceGroups usualGroups(std::span<const Resource> resources, std::size_t most) {
    ResourceGroups groups = groupsOf(resources, std::vector<bool>(resources.size(), true));
    // Every kind comes before a second chart of any.
    std::set<CounterKind> kinds;
    ResourceGroups firsts;
    ResourceGroups rest;
    for (auto& group : groups) {
        (kinds.insert(resources[group.front()].traits().kind).second ? firsts : rest)
            .push_back(std::move(group));
    }
    firsts.insert(firsts.end(), rest.begin(), rest.end());
    firsts.resize(std::min(firsts.size(), most));
    std::ranges::sort(firsts);
    return firsts;
}

std::string groupTitle(const Resource& first) {
    constexpr std::array titles{"CPU",   "GPU",     "Memory",  "Temperature",
                                "Power", "Battery", "Network", "Clock"};
    const metrics::CounterTraits& traits = first.traits();
    return traits.kind == CounterKind::Other ? traits.label
                                             : titles.at(static_cast<std::size_t>(traits.kind));
}

Json resourcesJson(const Session& session, const app::Review& review) {
    const std::vector<Resource> resources = app::resourcesOf(session);
    return Json::array(resources, [&](const Resource& resource) {
        const app::CounterScope scope = app::counterScopeOf(session, review);
        const auto over = [&](TimeRange range, bool keepsExcluded) {
            return app::reviewResources({&resource, 1}, *scope.timeline, range, keepsExcluded)
                .front();
        };
        const auto markerJson = [&](const app::MarkerReview& each) {
            return figuresJson(over(each.marker.range, each.marker.excluded));
        };
        const app::ResourceReview whole = over(scope.range, false);
        const metrics::CounterTraits& traits = resource.traits();
        return Json::object({{"name", resource.name()},
                             {"key", traits.key},
                             {"label", traits.label},
                             {"kind", metrics::counterKindName(traits.kind)},
                             {"unit", traits.unit},
                             {"cumulative", traits.cumulative},
                             {"traffic", trafficJson(traits)},
                             {"covered_pct", whole.summary ? 100 * whole.summary->coveredShare : 0},
                             {"figures", figuresJson(whole)},
                             {"markers", Json::array(review.markers, markerJson)}});
    });
}

} // namespace framelens::report
