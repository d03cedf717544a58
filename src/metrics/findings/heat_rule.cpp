#include "framelens/core/text.h"
#include "src/metrics/findings/rules.h"
#include "src/metrics/median.h"

#include <fmt/core.h>

#include <cmath>
#include <numeric>

namespace framelens::metrics::findings {
namespace {

constexpr std::size_t minute = 60;
constexpr std::size_t blockSeconds = 20;

/// A scored second that has a temperature.
struct Sample {
    TimeRange range;
    double fps = 0;
    double temperature = 0;
};

double medianIn(std::span<const Sample> samples, double Sample::* field) {
    std::vector<double> values(samples.size());
    std::ranges::transform(samples, values.begin(), field);
    return medianOf(values);
}

/// The medians of whole blocks, less their mean.
std::vector<double> centredBlocks(std::span<const Sample> samples, double Sample::* field) {
    std::vector<double> blocks;
    for (; samples.size() >= blockSeconds; samples = samples.subspan(blockSeconds)) {
        blocks.push_back(medianIn(samples.first(blockSeconds), field));
    }
    const double mean =
        std::reduce(blocks.begin(), blocks.end()) / static_cast<double>(blocks.size());
    for (double& block : blocks) {
        block -= mean;
    }
    return blocks;
}

/// Pearson's, between blocks; 0 if either is constant.
double correlationOf(std::span<const Sample> samples) {
    const std::vector<double> fps = centredBlocks(samples, &Sample::fps);
    const std::vector<double> heat = centredBlocks(samples, &Sample::temperature);
    const auto dot = [](const std::vector<double>& a, const std::vector<double>& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    const double scale = std::sqrt(dot(fps, fps) * dot(heat, heat));
    return scale > 0 ? dot(fps, heat) / scale : 0;
}

struct Candidate {
    Finding finding;
    double correlation = 0;
};

std::optional<Candidate> judge(const Subject& subject, const Resource& resource) {
    std::vector<Sample> samples;
    for (const Second& second : subject.measurement.seconds) {
        const auto level = resource.levelAt(second.range.start + second.range.length() / 2);
        if (isScored(second) && level) {
            samples.push_back({second.range, *second.fps, *level});
        }
    }
    const std::size_t minutes = std::min<std::size_t>(samples.size() / 3 / minute, 5);
    if (minutes == 0) {
        return std::nullopt;
    }
    const auto first = std::span<const Sample>(samples).first(minutes * minute);
    const auto last = std::span<const Sample>(samples).last(minutes * minute);
    const double fpsBefore = medianIn(first, &Sample::fps);
    const double fpsAfter = medianIn(last, &Sample::fps);
    const double heatBefore = medianIn(first, &Sample::temperature);
    const double heatAfter = medianIn(last, &Sample::temperature);
    const CounterTraits& traits = resource.traits();
    const double leastRise = traits.unit == "°F" ? 5.4 : 3;
    const double correlation = correlationOf(samples);
    if (fpsBefore - fpsAfter < std::max(fpsBefore / 10, 2.0) ||
        heatAfter - heatBefore < leastRise || correlation > -0.6) {
        return std::nullopt;
    }
    const std::string span = minutes == 1 ? "minute" : countText(minutes, "minute");
    return Candidate{
        {.kind = "fps_sinks_with_heat",
         .title = "FPS sinks as the temperature rises",
         .detail = fmt::format("The median falls from {} FPS in the first {} to {} in the last "
                               "({} less). That coincides with a rise from {} to {}{}{} ({}).",
                               numberText(fpsBefore), span, numberText(fpsAfter),
                               percentText(percentOf(fpsBefore - fpsAfter, fpsBefore)),
                               numberText(heatBefore), numberText(heatAfter),
                               traits.unit.empty() ? "" : " ", traits.unit, traits.label),
         .place = {samples.front().range.start, samples.back().range.end},
         .counter = traits.key,
         .evidence = {{"first_fps", fpsBefore},
                      {"last_fps", fpsAfter},
                      {"first_temperature", heatBefore},
                      {"last_temperature", heatAfter},
                      {"window_s", static_cast<double>(first.size())},
                      {"correlation", correlation}}},
        correlation};
}

} // namespace

std::optional<Finding> sinkingWithHeat(const Subject& subject,
                                       std::span<const Resource> resources) {
    std::optional<Candidate> best;
    for (const Resource& resource : resources) {
        if (resource.traits().kind == CounterKind::Temperature) {
            std::optional<Candidate> candidate = judge(subject, resource);
            if (candidate && (!best || candidate->correlation < best->correlation)) {
                best = std::move(candidate);
            }
        }
    }
    return best ? std::optional(std::move(best->finding)) : std::nullopt;
}

} // namespace framelens::metrics::findings
