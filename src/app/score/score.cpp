#include "framelens/app/side_loads.h"
#include "framelens/core/text.h"
#include "framelens/metrics/load_quantities.h"
#include "src/app/score/load_runs.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace framelens::app {
namespace {

/// The same number of frames gives times that differ by the rounding of their timestamps.
constexpr double tieMs = 0.001;

constexpr const char* nothingLoaded = "The picture does not change, so nothing loaded.";

/// SciPy's percentileofscore with its default kind, "rank".
double percentileOf(double value, std::span<const double> sorted) {
    const auto below = std::ranges::lower_bound(sorted, value - tieMs) - sorted.begin();
    const auto notAbove = std::ranges::upper_bound(sorted, value + tieMs) - sorted.begin();
    const auto twiceRank = below + notAbove + (notAbove > below ? 1 : 0);
    return 50 * static_cast<double>(twiceRank) / static_cast<double>(sorted.size());
}

void measurePart(ScorePart& part, const SummaryMetrics& load, const Population& population) {
    const auto value = load.find(part.key);
    if (value == load.end() || !std::isfinite(value->second)) {
        part.whyNoPoints = "It was not measured.";
        return;
    }
    part.value = value->second;
    const auto others = population.values.find(part.key);
    const std::size_t count = others == population.values.end() ? 0 : others->second.size();
    if (count < fewestRunsForScore) {
        part.whyNoPoints = fmt::format("The population has it for {}; points take {}.",
                                       countText(count, "run"), fewestRunsForScore);
        return;
    }
    part.points = 100 - percentileOf(*part.value, others->second);
}

std::string whyNoScore(const Score& score) {
    if (score.populationRuns < fewestRunsForScore) {
        return fmt::format("A score takes a population of {} runs or more, and “{}” has {}.",
                           fewestRunsForScore, score.population, score.populationRuns);
    }
    if (!score.parts.front().value) {
        return nothingLoaded;
    }
    std::vector<std::string> unmeasured;
    std::vector<std::string> rare;
    for (const ScorePart& part : score.parts) {
        if (!part.points) {
            (part.value ? rare : unmeasured).push_back(part.key);
        }
    }
    std::string text;
    if (!unmeasured.empty()) {
        text =
            partsText(unmeasured) + (unmeasured.size() == 1 ? " was" : " were") + " not measured.";
    }
    if (!rare.empty()) {
        text += fmt::format("{}Fewer than {} runs of “{}” have {}.", text.empty() ? "" : " ",
                            fewestRunsForScore, score.population, partsText(rare));
    }
    return text;
}

/// None unless more than half of the scores have it.
template <typename Get>
std::optional<double> medianAmong(std::span<const Score* const> scores, Get get) {
    std::vector<double> values;
    for (const Score* score : scores) {
        if (const std::optional<double> value = std::invoke(get, *score)) {
            values.push_back(*value);
        }
    }
    return 2 * values.size() > scores.size() ? std::optional(metrics::median(values))
                                             : std::nullopt;
}

} // namespace

const std::vector<ScorePart>& scoreParts() {
    static const std::vector<ScorePart> parts{{std::string(metrics::speedIndexKey), 0.6},
                                              {std::string(metrics::firstPaintKey), 0.1},
                                              {std::string(metrics::layoutLoadKey), 0.1},
                                              {std::string(metrics::cpuStableKey), 0.1},
                                              {std::string(metrics::renderAfterDownloadKey), 0.1}};
    return parts;
}

std::string pointsKey(std::string_view part) {
    return std::string(part) + ":points";
}

Score scoreOf(const SummaryMetrics& load, const Population& population) {
    Score score{
        .parts = scoreParts(), .population = population.name, .populationRuns = population.runs};
    double sum = 0;
    double weights = 0;
    for (ScorePart& part : score.parts) {
        measurePart(part, load, population);
        // Only a scene in which nothing changes has no Speed Index, and a calm CPU is no merit
        // there.
        if (part.points && !load.contains(metrics::speedIndexKey)) {
            part.points.reset();
            part.whyNoPoints = nothingLoaded;
        }
        if (part.points) {
            const double tenths = std::round(10 * part.weight); // Whole, so that 60 is not 59.99…
            sum += tenths * *part.points;
            weights += tenths;
        }
    }
    if (scoredParts(score).size() == score.parts.size()) {
        score.performance = sum / weights;
        return score;
    }
    if (weights > 0) {
        score.partial = sum / weights;
    }
    score.whyNone = whyNoScore(score);
    return score;
}

Score medianOf(std::span<const Score> scores, int& leftOut) {
    std::map<std::vector<std::string>, std::vector<const Score*>> byParts;
    for (const Score& score : scores) {
        byParts[scoredParts(score)].push_back(&score);
    }
    const std::vector<const Score*>& alike =
        std::ranges::max_element(byParts, {}, [](const auto& kind) {
            return std::pair(kind.second.size(), kind.first.size());
        })->second;
    leftOut = static_cast<int>(scores.size() - alike.size());

    Score median = *alike.front();
    median.performance = medianAmong(alike, &Score::performance);
    median.partial = medianAmong(alike, &Score::partial);
    for (std::size_t i = 0; i < median.parts.size(); ++i) {
        ScorePart& part = median.parts[i];
        part.value = medianAmong(alike, [i](const Score& one) { return one.parts[i].value; });
        part.points = medianAmong(alike, [i](const Score& one) { return one.parts[i].points; });
        const auto example =
            std::ranges::find(alike, part.value.has_value(),
                              [i](const Score* one) { return one->parts[i].value.has_value(); });
        part.whyNoPoints = (*example)->parts[i].whyNoPoints;
    }
    median.whyNone = median.performance ? "" : whyNoScore(median);
    return median;
}

Score medianScoreOf(std::span<const RunLoad> loads, const Population& population) {
    std::vector<Score> scores;
    for (const RunLoad& run : loads) {
        scores.push_back(scoreOf(run.load->metrics, population));
    }
    int leftOut = 0;
    return scores.empty() ? scoreOf({}, population) : medianOf(scores, leftOut);
}

bool isScore(const metrics::Quantity& quantity) {
    return quantity.key == metrics::performanceScoreKey || quantity.key == metrics::partialScoreKey;
}

bool hasScores(const Comparison& comparison) {
    return comparison.population && std::ranges::any_of(comparison.rows, isScore, &Row::quantity);
}

std::vector<std::string> scoredParts(const Score& score) {
    std::vector<std::string> keys;
    for (const ScorePart& part : score.parts) {
        if (part.points) {
            keys.push_back(part.key);
        }
    }
    return keys;
}

std::string partsText(std::span<const std::string> keys) {
    std::string text;
    for (const std::string& key : keys) {
        text += text.empty() ? "" : &key == &keys.back() ? " and " : ", ";
        text += metrics::quantityNamed(key).value().label;
    }
    return text;
}

std::string scoreText(const Score& score) {
    if (score.performance) {
        return numberText(*score.performance, 1);
    }
    return score.partial ? numberText(*score.partial, 1) + " (partial)" : "–";
}

} // namespace framelens::app
