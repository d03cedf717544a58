#include "framelens/core/text.h"
#include "framelens/metrics/episodes.h"
#include "src/metrics/findings/rules.h"
#include "src/metrics/median.h"

#include <fmt/core.h>

#include <cmath>

namespace framelens::metrics::findings {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t leastCalmSeconds = 20;
constexpr std::size_t mostDrops = 20;
constexpr double leastRise = 15;

/// A reading often describes the time before it, so the second after a moment counts too.
std::optional<double> peakAround(const Resource& resource, Nanos moment) {
    const TimeRange window{moment - 500ms, moment + 1s};
    const auto summary = summarise(resource, {&window, 1});
    return summary ? std::optional(summary->peak) : std::nullopt;
}

/// The chance of `hits` or more in `tries` that each succeed with `chance`.
double binomialTail(std::size_t hits, std::size_t tries, double chance) {
    double term = std::pow(chance, static_cast<double>(tries));
    double sum = term;
    for (std::size_t k = tries; k > hits; --k) {
        term *= static_cast<double>(k) / static_cast<double>(tries - k + 1) * (1 - chance) / chance;
        sum += term;
    }
    return sum;
}

struct Moments {
    std::vector<Episode> drops; ///< Worst first, and too far apart to share a window.
    std::vector<Nanos> calm;    ///< The middles of scored seconds that are not near any drop.
};

Moments momentsOf(const Subject& subject, std::optional<double> targetFps) {
    Moments moments;
    std::vector<TimeRange> near;
    for (const Episode& episode : findEpisodes(subject.timeline, targetFps).ranked) {
        near.push_back({episode.range.start - 1s, episode.range.end + 1s});
        const auto isClose = [&](const Episode& other) {
            return abs(other.worstAt - episode.worstAt) < 3s;
        };
        if (moments.drops.size() < mostDrops &&
            subject.measurement.range.contains(episode.worstAt) &&
            std::ranges::none_of(moments.drops, isClose)) {
            moments.drops.push_back(episode);
        }
    }
    near = merged(std::move(near));
    for (const Second& second : subject.measurement.seconds) {
        if (isScored(second) && overlapping(near, second.range).empty()) {
            moments.calm.push_back(second.range.start + second.range.length() / 2);
        }
    }
    return moments;
}

/// As the list of drops gives it: a short one by its worst moment.
std::string timeText(const Episode& drop) {
    return drop.range.length() < 2s
               ? clockText(drop.worstAt, 3)
               : fmt::format("{} to {}", clockText(drop.range.start), clockText(drop.range.end));
}

/// "97%" or "88% to 97%".
std::string loadsText(double least, double most) {
    return numberText(least) == numberText(most)
               ? fmt::format("{}%", numberText(most))
               : fmt::format("{}% to {}%", numberText(least), numberText(most));
}

struct Candidate {
    Finding finding;
    double chance = 1;
};

/// The more `counters` are tested, the likelier it is that one fits by chance.
std::optional<Candidate> judge(const Moments& moments, const Resource& resource, double counters) {
    std::vector<double> calm;
    for (const Nanos moment : moments.calm) {
        if (const auto peak = peakAround(resource, moment)) {
            calm.push_back(*peak);
        }
    }
    if (calm.size() < leastCalmSeconds) {
        return std::nullopt;
    }
    std::ranges::sort(calm);
    const double ninth = calm[calm.size() * 9 / 10];
    const double usual = medianOf(calm);
    const double high = std::ceil(std::max(ninth, usual + leastRise));
    const auto calmHits = std::ranges::count_if(calm, [&](double peak) { return peak >= high; });
    const double calmPercent = percentOf(calmHits, calm.size());

    std::size_t tries = 0;
    std::vector<const Episode*> hits;
    std::vector<double> loads;
    for (const Episode& drop : moments.drops) {
        const auto peak = peakAround(resource, drop.worstAt);
        tries += peak ? 1 : 0;
        if (peak && *peak >= high) {
            hits.push_back(&drop);
            loads.push_back(*peak);
        }
    }
    // Most drops at a load that is uncommon will do, or any at one that is almost unknown.
    const double calmShare =
        static_cast<double>(calmHits + 1) / static_cast<double>(calm.size() + 2);
    const double chance = binomialTail(hits.size(), tries, calmShare);
    const bool isPattern =
        2 * hits.size() >= tries &&
        binomialTail(hits.size(), tries, std::max(calmShare, 0.1)) <= 0.001 / counters;
    if (hits.empty() || (!isPattern && (calmPercent > 1 || chance > 0.01 / counters))) {
        return std::nullopt;
    }
    const CounterTraits& traits = resource.traits();
    const bool isCpu = traits.kind == CounterKind::Cpu;
    const std::string_view part = isCpu ? "CPU" : "GPU";
    const std::string subject = isPattern          ? "Drops coincide"
                                : hits.size() == 1 ? "A drop coincides"
                                                   : "Some drops coincide";
    const std::string drops =
        tries == 1 ? "the only drop" : fmt::format("{} of the {} worst drops", hits.size(), tries);
    const auto [least, most] = std::ranges::minmax(loads);
    return Candidate{{.kind = isCpu ? "drops_with_cpu_load" : "drops_with_gpu_load",
                      .title = fmt::format("{} with high {} load", subject, part),
                      .detail = fmt::format(
                          "{}{} peaks at {} in {} (see {}). In calm seconds it usually "
                          "peaks at {}%, and {} of them reach {}%.",
                          traits.label, traits.label == part ? " load" : "", loadsText(least, most),
                          drops, timeText(*hits.front()), numberText(usual),
                          calmHits == 0 ? "none" : percentText(calmPercent), numberText(high)),
                      .place = hits.front()->range,
                      .counter = traits.key,
                      .evidence = {{"high_load_pct", high},
                                   {"least_drop_load_pct", least},
                                   {"most_drop_load_pct", most},
                                   {"usual_load_pct", usual},
                                   {"drops", static_cast<double>(tries)},
                                   {"drops_at_high_load", static_cast<double>(hits.size())},
                                   {"calm_at_high_load_pct", calmPercent}}},
                     chance};
}

} // namespace

std::vector<Finding> dropsUnderLoad(const Subject& subject, std::span<const Resource> resources,
                                    std::optional<double> targetFps) {
    std::vector<Finding> found;
    std::optional<Moments> moments;
    for (const CounterKind kind : {CounterKind::Cpu, CounterKind::Gpu}) {
        const auto isTested = [kind](const Resource& resource) {
            return resource.traits().kind == kind && !resource.traits().ofOneCore;
        };
        const auto counters = static_cast<double>(std::ranges::count_if(resources, isTested));
        std::optional<Candidate> best;
        for (const Resource& resource : resources) {
            if (!isTested(resource)) {
                continue;
            }
            if (!moments) {
                moments = momentsOf(subject, targetFps);
            }
            std::optional<Candidate> candidate = judge(*moments, resource, counters);
            if (candidate && (!best || candidate->chance < best->chance)) {
                best = std::move(candidate);
            }
        }
        if (best) {
            found.push_back(std::move(best->finding));
        }
    }
    return found;
}

} // namespace framelens::metrics::findings
