#include "src/report/sections/comparison_evidence.h"

#include "framelens/app/compare_text.h"
#include "framelens/core/text.h"
#include "src/report/charts/frame_charts.h"
#include "src/report/charts/pictures.h"
#include "src/report/charts/run_charts.h"
#include "src/report/words.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tuple>

namespace framelens::report {
namespace {

using Kind = app::Subject::Kind;

constexpr std::size_t mostRunCharts = 4;
constexpr std::size_t mostScenarios = 3;
constexpr std::size_t mostScenes = 6;

bool hasRepeats(const app::Row& row) {
    return row.baseline.values.size() > 1 || row.candidate.values.size() > 1;
}

/// Sure verdicts first, and among equals the figure that says most, as the headline chooses.
std::vector<const app::Row*> tellingRows(const app::Comparison& comparison) {
    std::vector<const app::Row*> rows;
    rows.reserve(comparison.rows.size());
    for (const app::Row& row : comparison.rows) {
        rows.push_back(&row);
    }
    std::ranges::stable_sort(rows, {}, [](const app::Row* row) {
        return std::tuple(!row->caveat.empty(), toneOf(*row) != Tone::Bad,
                          toneOf(*row) != Tone::Good, row->subject.kind == Kind::Marker,
                          row->quantity.rank);
    });
    return rows;
}

/// The most telling row of each subject of a kind.
std::vector<const app::Row*> subjectsOf(const app::Comparison& comparison, Kind kind) {
    std::vector<const app::Row*> rows;
    for (const app::Row* row : tellingRows(comparison)) {
        if (row->subject.kind == kind && std::ranges::none_of(rows, [&](const app::Row* earlier) {
                return earlier->subject == row->subject;
            })) {
            rows.push_back(row);
        }
    }
    return rows;
}

/// The run that stands for one side of a row.
struct Typical {
    const app::Side& side;
    const app::RunValue& run;

    const app::Member& member() const { return side.members.at(run.member); }
};

std::array<Typical, 2> typicalRuns(const app::Comparison& comparison, const app::Row& row) {
    return {{{*comparison.baseline, *row.baseline.typical()},
             {*comparison.candidate, *row.candidate.typical()}}};
}

Paragraph whichRuns(const app::Row& row, const std::array<Typical, 2>& runs) {
    return {hasRepeats(row)
                ? fmt::format("Each side is shown by its middle run for {}: {} and {}.",
                              app::rowLabel(row), runs[0].member().record.annotations.labels.name,
                              runs[1].member().record.annotations.labels.name)
                : "",
            Tone::Dim};
}

void addFrameChartsOf(Part& part, const ComparisonInput& input, const app::Row& row) {
    const std::array runs = typicalRuns(input.comparison, row);
    const std::array sessions{reviewed(runs[0].member(), input.task.part(0, 0)),
                              reviewed(runs[1].member(), input.task.part(0, 0))};
    if (!sessions[0].review.timeline || !sessions[1].review.timeline) {
        return;
    }
    const std::array overlaid{
        Overlaid{runs[0].side.name, ink::side(0), &sessions[0].review},
        Overlaid{runs[1].side.name, input.candidateColor, &sessions[1].review}};
    std::vector<Block> blocks{whichRuns(row, runs), overlaidFpsChart(overlaid)};
    for (Chart& chart : stackedFrameTimeCharts(overlaid)) {
        blocks.emplace_back(std::move(chart));
    }
    blocks.emplace_back(stabilityChart(overlaid));
    blocks.emplace_back(percentileChart(overlaid));
    for (std::size_t i = 0; i < runs.size(); ++i) {
        blocks.emplace_back(screenshotsChart(sessions.at(i), sessions.at(i).review.whole.range,
                                             "On screen in " + runs.at(i).side.name, input.task));
    }
    part.add(joined({"Smoothness", app::subjectText(row.subject)}, ": "), std::move(blocks));
}

void addFilmstripsOf(Part& part, const ComparisonInput& input, const app::Row& row) {
    const std::array runs = typicalRuns(input.comparison, row);
    if (!runs[0].run.scene || !runs[1].run.scene) {
        return;
    }
    const Nanos length =
        std::max(runs[0].run.scene->responseTime(), runs[1].run.scene->responseTime());
    std::vector<Block> blocks{whichRuns(row, runs)};
    for (const Typical& each : runs) {
        blocks.emplace_back(filmstripChart(each.member().open(input.task.part(0, 0)).session,
                                           {each.side.name, *each.run.scene, length},
                                           input.options.library.get(), input.task.part(0, 0)));
    }
    part.add(app::subjectText(row.subject) + ", aligned at the tap", std::move(blocks));
}

void addForWorst(Part& part, const ComparisonInput& input, Kind kind, std::size_t most,
                 void (*add)(Part&, const ComparisonInput&, const app::Row&)) {
    const std::vector<const app::Row*> rows = subjectsOf(input.comparison, kind);
    for (std::size_t i = 0; i < std::min(rows.size(), most); ++i) {
        add(part, input, *rows[i]);
    }
    if (rows.size() > most) {
        part.add("", {Paragraph{fmt::format("The first {} of {} are pictured.", most, rows.size()),
                                Tone::Dim}});
    }
}

} // namespace

void addRunDots(Part& part, const ComparisonInput& input) {
    const app::Comparison& comparison = input.comparison;
    std::vector<Block> charts;
    for (const app::Row* telling : tellingRows(comparison)) {
        const app::Row& row = *telling;
        if (hasRepeats(row) && charts.size() < mostRunCharts) {
            const std::array sides{Swarm{comparison.baseline->name, ink::side(0),
                                         row.baseline.numbers(), row.difference.baseline},
                                   Swarm{comparison.candidate->name, input.candidateColor,
                                         row.candidate.numbers(), row.difference.candidate}};
            charts.emplace_back(runsChart(row, sides));
        }
    }
    part.add("Every run", std::move(charts));
}

void addTrend(Part& part, const ComparisonInput& input) {
    const app::Comparison& comparison = input.comparison;
    const bool isStored = comparison.candidate->members.at(0).record.id != SessionId{};
    if (input.options.library && isStored && !comparison.rows.empty()) {
        const app::Row& row = *tellingRows(comparison).front();
        part.add("Across versions", {trendChart(row, app::trendOf(input.options.library, comparison,
                                                                  row, input.task.part(0, 0)))});
    }
}

void addFrameCharts(Part& part, const ComparisonInput& input) {
    addForWorst(part, input, Kind::Session, mostScenarios, addFrameChartsOf);
}

void addFilmstrips(Part& part, const ComparisonInput& input) {
    addForWorst(part, input, Kind::Scene, mostScenes, addFilmstripsOf);
}

} // namespace framelens::report
