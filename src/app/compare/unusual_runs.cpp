#include "framelens/app/compare_text.h"
#include "framelens/core/reported_keys.h"
#include "framelens/core/text.h"
#include "framelens/metrics/load_quantities.h"
#include "src/app/compare/judging.h"
#include "src/app/compare/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

// What the runs show and a rank interval does not.
namespace framelens::app {
namespace {

/// Extremes such as the longest frame, and rates of rare events, are wild by nature.
constexpr std::array<std::string_view, 6> steadyKeys{metrics::responseKey,   reported_key::launch,
                                                     metrics::speedIndexKey, "average_fps",
                                                     "median_fps",           "janks"};
constexpr std::size_t fewestRuns = 4;
constexpr double farRatio = 2;
constexpr double farDeviations = 9; ///< Median absolute ones: six standard deviations.
/// Added to counts, so that 0 against 5 is no large ratio.
constexpr double countCushion = 20;
constexpr double significantP = 0.05;

/// Logarithms that rise for the worse.
std::vector<double> badness(const Runs& runs, const metrics::Quantity& quantity) {
    std::vector<double> values = runs.numbers();
    for (double& value : values) {
        value = std::log(std::max(value + (quantity.growsWithLength ? countCushion : 0), 1e-9));
        value *= quantity.better == metrics::Better::Higher ? -1 : 1;
    }
    return values;
}

double deviationOf(std::vector<double> values) {
    if (values.empty()) {
        return 0;
    }
    const double middle = metrics::median(values);
    for (double& value : values) {
        value = std::abs(value - middle);
    }
    return metrics::median(values);
}

std::string outlierText(const Measured& row, const Runs& runs, const std::string& side) {
    if (runs.values.size() < fewestRuns) {
        return "";
    }
    const double deviation = std::max(deviationOf(badness(row.baseline, row.quantity)),
                                      deviationOf(badness(row.candidate, row.quantity)));
    const std::vector<double> values = badness(runs, row.quantity);
    const double fence =
        metrics::median(values) + std::max(std::log(farRatio), farDeviations * deviation);
    const auto far = std::ranges::count_if(values, [&](double value) { return value > fence; });
    if (far == 0) {
        return "";
    }
    const auto worst = static_cast<std::size_t>(std::ranges::max_element(values) - values.begin());
    return fmt::format("{} is far worse in {} of {} runs of {} ({} at worst; the median is {}), "
                       "which a verdict on the typical run does not show.",
                       rowLabel(row), far, values.size(), side,
                       quantityText(row.quantity, runs.values[worst].value),
                       quantityText(row.quantity, metrics::median(runs.numbers())));
}

} // namespace

std::vector<std::string> outlierWarnings(std::span<const Measured> paired, const Side& side,
                                         Runs Measured::* runs) {
    std::vector<std::string> warnings;
    std::set<Subject> named;
    for (const std::string_view key : steadyKeys) {
        for (const Measured& row : paired) {
            // A run that is slow throughout would be named again in each of its markers.
            const Subject whole{.scenario = row.subject.scenario, .device = row.subject.device};
            if (row.quantity.key != key || named.contains(row.subject) || named.contains(whole)) {
                continue;
            }
            if (std::string text = outlierText(row, row.*runs, side.name); !text.empty()) {
                warnings.push_back(std::move(text));
                named.insert(row.subject);
            }
        }
    }
    return warnings;
}

bool isHeldByTies(const Row& row) {
    const auto& interval = row.difference.interval;
    return interval && row.verdict == Verdict::NoClearChange && row.difference.p < significantP &&
           (interval->low == 0 || interval->high == 0);
}

std::string tiesText(const Row& row) {
    if (!isHeldByTies(row)) {
        return "";
    }
    const auto above = [](const Runs& runs, double level) {
        return std::ranges::count_if(runs.values,
                                     [&](const RunValue& run) { return run.value > level; });
    };
    // Of the values that occur, the one that parts the sides best.
    double level = row.baseline.values.front().value;
    const auto gapAt = [&](double at) {
        return std::abs(above(row.baseline, at) * std::ssize(row.candidate.values) -
                        above(row.candidate, at) * std::ssize(row.baseline.values));
    };
    for (const Runs* runs : {&row.baseline, &row.candidate}) {
        for (const RunValue& run : runs->values) {
            level = gapAt(run.value) > gapAt(level) ? run.value : level;
        }
    }
    return fmt::format("It is above {} in {} of the baseline's {} runs and {} of the candidate's "
                       "{}; only tied values keep 0 in the interval.",
                       quantityText(row.quantity, level), above(row.baseline, level),
                       row.baseline.values.size(), above(row.candidate, level),
                       row.candidate.values.size());
}

} // namespace framelens::app
