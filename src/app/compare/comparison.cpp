#include "framelens/app/compare.h"
#include "framelens/app/compare_text.h"
#include "framelens/metrics/many_comparisons.h"
#include "src/app/compare/from_video.h"
#include "src/app/compare/judging.h"
#include "src/app/compare/words.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace framelens::app {
namespace {

constexpr double falseAlarmRate = 0.05;
/// Stricter, since a table has many rows of small counts.
constexpr double tiesWarningP = 0.01;

bool isChange(const Row& row) {
    return row.verdict == Verdict::Worse || row.verdict == Verdict::Better;
}

/// Numbers the runs of a comparison. A session is one run in all its rows, and so is the first
/// repeat of each of its scenes; later repeats are runs of their own.
class RunNumbers {
public:
    metrics::Sample sampleOf(const Row& row) {
        metrics::Sample sample{.baselineCount = row.baseline.values.size()};
        for (const Runs* runs : {&row.baseline, &row.candidate}) {
            std::map<std::size_t, int> repeats;
            for (const RunValue& run : runs->values) {
                const Key key{runs == &row.candidate, run.member, repeats[run.member]++};
                sample.values.push_back(run.value);
                sample.runs.push_back(m_numbers.try_emplace(key, m_numbers.size()).first->second);
            }
        }
        return sample;
    }

private:
    using Key = std::tuple<bool, std::size_t, int>;
    std::map<Key, std::size_t> m_numbers;
};

/// Sensors must not make a change in the frames harder to show, so the rows of frames and scenes
/// allow only for each other. Those of counters allow for all. Load metrics are among the scenes':
/// as a family of their own they would be one more chance of a false alarm.
void allowForTableSize(std::vector<Row>& rows, bool ofCounters, const Task& task) {
    const auto isWanted = [&](const Row& row) { return row.quantity.ofCounter == ofCounters; };
    if (std::ranges::none_of(rows, isWanted)) {
        return;
    }
    RunNumbers numbers;
    std::vector<Row*> tested;
    std::vector<metrics::Sample> samples;
    for (Row& row : rows) {
        if (row.verdict != Verdict::TooFewRuns && (ofCounters || isWanted(row))) {
            tested.push_back(&row);
            samples.push_back(numbers.sampleOf(row));
        }
    }
    const std::vector<double> adjusted = metrics::adjustedPValues(samples, task);
    for (std::size_t i = 0; i < tested.size(); ++i) {
        Row& row = *tested[i];
        if (!isWanted(row)) {
            continue;
        }
        // A table of one row needs no allowance, and random deals would only blur its p.
        const bool alone = tested.size() == 1;
        const double p = alone ? row.difference.p : std::max(adjusted[i], row.difference.p);
        row.adjustedP = p;
        row.couldBeChance = !alone && isChange(row) && p > falseAlarmRate;
    }
    for (Row& row : rows) {
        if (isWanted(row) && ((!isChange(row) && !isHeldByTies(row)) || row.couldBeChance)) {
            const int among = row.couldBeChance ? static_cast<int>(tested.size()) : 1;
            row.runsToDecide =
                metrics::runsToDecide(row.baseline.numbers(), row.candidate.numbers(), 0, among);
        }
    }
}

/// Among rows without a verdict, those of markers would bury the few of the whole session.
/// Among notable losses the most telling metric leads, as in the headline: size alone would put
/// 1 jank against 3 before 60 FPS against 45.
void sortWorstFirst(std::vector<Row>& rows) {
    std::ranges::stable_sort(rows, std::greater{}, [](const Row& row) {
        const int certainty = !isChange(row) ? 0 : row.couldBeChance ? 1 : 2;
        const bool isMarker = row.subject.kind == Subject::Kind::Marker;
        const bool isLoss = worsening(row) > 0 && isNotable(row) && row.caveat.empty();
        return std::tuple(row.verdict == Verdict::Better ? -certainty : certainty,
                          isChange(row) || !isMarker, !row.quantity.ofCounter, isLoss,
                          isLoss && !isMarker, isLoss ? -row.quantity.rank : 0, worsening(row));
    });
}

Comparison compareTwo(const std::shared_ptr<const Side>& baseline,
                      const std::shared_ptr<const Side>& candidate, const Task& task) {
    Comparison comparison{.baseline = baseline,
                          .candidate = candidate,
                          .warnings = fairnessWarnings(*baseline, *candidate)};
    std::vector<Measured> paired = pairRuns(*baseline, *candidate);
    std::ranges::move(leftOutWarnings(paired, *baseline, *candidate),
                      std::back_inserter(comparison.warnings));
    const auto outliers = outlierWarnings(paired, *candidate, &Measured::candidate);
    std::ranges::copy(outliers, std::back_inserter(comparison.warnings));
    std::ranges::move(outlierWarnings(paired, *baseline, &Measured::baseline),
                      std::back_inserter(comparison.warnings));

    for (Measured& measured : paired) {
        task.checkpoint();
        const bool isDetail = measured.quantity.ofCounter && !measured.quantity.leadsCounter &&
                              measured.subject.kind == Subject::Kind::Marker;
        if (isDetail || measured.baseline.values.empty() || measured.candidate.values.empty()) {
            continue;
        }
        Row row{std::move(measured)};
        row.difference = metrics::differenceOf(row.baseline.numbers(), row.candidate.numbers());
        row.verdict = verdictOf(row.difference, row.quantity.better);
        if (row.quantity.better == metrics::Better::Neither) {
            comparison.context.push_back(std::move(row));
        } else {
            row.caveat = caveatOf(row, *baseline, *candidate);
            comparison.rows.push_back(std::move(row));
        }
    }
    for (const bool ofCounters : {false, true}) {
        allowForTableSize(comparison.rows, ofCounters, task);
    }
    sortWorstFirst(comparison.rows);
    comparison.headline = headlineOf(comparison);
    if (!outliers.empty() && comparison.headline.verdict != Verdict::Worse) {
        appendPart(comparison.headline.detail, " ",
                   "Some runs of " + candidate->name + " are far worse than the rest.");
    }
    for (const Row& row : comparison.rows) {
        if (isHeldByTies(row) && row.difference.p <= tiesWarningP && row.caveat.empty()) {
            comparison.warnings.push_back(rowLabel(row) + " may have changed. " + tiesText(row));
        }
    }
    return comparison;
}

} // namespace

std::optional<double> Row::percent(double change) const {
    if (difference.baseline == 0) {
        return std::nullopt;
    }
    return 100 * change / std::abs(difference.baseline);
}

Verdict verdictOf(const metrics::Difference& difference, metrics::Better better) {
    if (!difference.interval) {
        return Verdict::TooFewRuns;
    }
    const bool rose = difference.interval->low > 0;
    const bool fell = difference.interval->high < 0;
    if (better == metrics::Better::Neither || (!rose && !fell)) {
        return Verdict::NoClearChange;
    }
    return rose == (better == metrics::Better::Higher) ? Verdict::Better : Verdict::Worse;
}

double worsening(const Row& row) {
    const double shift = row.difference.shift;
    const double rise = row.percent(shift).value_or(shift == 0 ? 0 : std::copysign(100, shift));
    return row.quantity.better == metrics::Better::Higher ? -rise : rise;
}

std::vector<Comparison> compare(std::vector<Side> sides, const Task& task) {
    std::vector<Comparison> comparisons;
    if (sides.empty()) {
        return comparisons;
    }
    std::ranges::for_each(sides,
                          comparesScenesAlone(sides) ? dropFiguresFromVideo : dropGuessedScenes);
    const auto baseline = std::make_shared<const Side>(std::move(sides.front()));
    for (std::size_t i = 1; i < sides.size(); ++i) {
        comparisons.push_back(
            compareTwo(baseline, std::make_shared<const Side>(std::move(sides[i])), task));
        task.report(static_cast<double>(i) / static_cast<double>(sides.size() - 1));
    }
    return comparisons;
}

} // namespace framelens::app
