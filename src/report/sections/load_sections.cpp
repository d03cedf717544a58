#include "framelens/app/compare_text.h"
#include "framelens/app/load_activity.h"
#include "framelens/app/side_loads.h"
#include "framelens/core/text.h"
#include "framelens/metrics/load_quantities.h"
#include "src/report/charts/progress_charts.h"
#include "src/report/scored_loads.h"
#include "src/report/sections/comparison_evidence.h"
#include "src/report/sections/session_sections.h"
#include "src/report/words.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace framelens::report {
namespace {

constexpr std::size_t mostDetailed = 6;
constexpr double barWidth = 96;

Cell valueCell(std::string_view key, std::optional<double> value) {
    return value ? Cell{app::quantityText(metrics::quantityNamed(key).value(), *value)}
                 : Cell{"–", Tone::Dim};
}

/// One column of a breakdown.
struct Scored {
    std::string name;
    Color color = ink::accent;
    app::Score score;
};

Table breakdownTable(std::span<const Scored> sides, bool hasBars) {
    const double nameWidth = sides.size() == 1 ? 400 : 170; // A drawing grows with its column.
    Table table{
        .columns = {{"Part of the score", Align::Left, nameWidth}, {"Weight", Align::Right, 60}}};
    for (const app::ScorePart& part : sides.front().score.parts) {
        table.rows.push_back(
            {{app::partsText({&part.key, 1})}, {numberText(100 * part.weight) + "%", Tone::Dim}});
    }
    table.rows.push_back({{"Performance Score"}, {}});
    for (const Scored& side : sides) {
        table.columns.push_back({side.name, Align::Right, 90});
        table.columns.push_back({"Points", Align::Right, 90});
        if (hasBars) {
            table.columns.push_back({"", Align::Centre, barWidth + 16});
        }
        auto row = table.rows.begin();
        const auto add = [&](Cell value, std::string text, std::optional<double> points) {
            row->push_back(std::move(value));
            row->push_back({std::move(text), points ? Tone::Normal : Tone::Dim});
            if (hasBars) {
                row->push_back(points ? Cell{.text = numberText(*points, 1),
                                             .drawing = pointsBar(*points, side.color, barWidth)}
                                      : Cell());
            }
            ++row;
        };
        for (const app::ScorePart& part : side.score.parts) {
            add(valueCell(part.key, part.value), part.points ? numberText(*part.points, 1) : "–",
                part.points);
        }
        add({}, app::scoreText(side.score),
            side.score.performance ? side.score.performance : side.score.partial);
    }
    return table;
}

Table overviewTable(std::span<const ScoredLoad> loads) {
    constexpr std::array keys{metrics::speedIndexKey, metrics::firstPaintKey,
                              metrics::visuallyCompleteKey};
    Table table{.columns = {{"Scene", Align::Left, 2}}};
    for (const std::string_view key : keys) {
        table.columns.push_back({metrics::quantityNamed(key).value().label, Align::Right});
    }
    table.columns.push_back({"Score", Align::Right});
    for (const ScoredLoad& each : loads) {
        std::vector<Cell>& row = table.rows.emplace_back(1, Cell{each.name});
        for (const std::string_view key : keys) {
            row.push_back(valueCell(key, each.valueOf(key)));
        }
        row.push_back({app::scoreText(each.score.value_or(app::Score{}))});
    }
    return table;
}

Table figuresTable(const ScoredLoad& each, const Session& session) {
    Table table{.columns = {{"Metric", Align::Left, 4},
                            {"Value", Align::Right},
                            {"Resolution", Align::Right}}};
    for (const metrics::Quantity& quantity : metrics::loadQuantities()) {
        if (!app::isScore(quantity)) {
            const std::optional<double> value = each.valueOf(quantity.key);
            table.rows.push_back(
                {{quantity.label, Tone::Normal,
                  value ? "" : app::whyLoadLacks(session, quantity.key)},
                 valueCell(quantity.key, value),
                 valueCell(quantity.key, valueIn(each.load->resolutions, quantity.key))});
        }
    }
    return table;
}

std::string headingOf(const std::string& subject) {
    return subject == app::filmstripLoadName ? subject : "Load: " + subject;
}

void addLoad(Part& part, const SessionInput& input, const ScoredLoad& each) {
    std::vector<Block> blocks;
    blocks.reserve(each.load->warnings.size() + 4);
    for (const std::string& warning : each.load->warnings) {
        blocks.emplace_back(Notice{.text = warning, .tone = Tone::Warning});
    }
    if (input.options.pictures) {
        blocks.emplace_back(progressChart("Visual progress", *each.load));
    }
    blocks.emplace_back(figuresTable(each, input.session()));
    if (each.score && !app::scoredParts(*each.score).empty()) {
        blocks.emplace_back(breakdownTable(std::array{Scored{"Value", ink::accent, *each.score}},
                                           input.options.pictures));
    }
    blocks.emplace_back(Paragraph{scoreRemark(each, input.options.population.get()), Tone::Dim});
    part.add(headingOf(each.name), std::move(blocks));
}

void addBreakdown(std::vector<Block>& blocks, std::span<const Scored> sides,
                  const ComparisonInput& input) {
    const app::Score& before = sides.front().score;
    const app::Score& after = sides.back().score;
    std::vector<std::string> remarks{"The population is " +
                                     app::populationText(*input.comparison.population) + "."};
    if (!app::scoredParts(before).empty() || !app::scoredParts(after).empty()) {
        blocks.emplace_back(breakdownTable(sides, input.options.pictures));
        remarks.emplace_back("Each figure is the median of the side’s runs, so the parts need not "
                             "add up to the score.");
    }
    if (before.whyNone == after.whyNone) {
        remarks.push_back(before.whyNone);
    } else {
        for (const Scored& side : sides) {
            remarks.push_back(side.score.performance ? "" : side.name + ": " + side.score.whyNone);
        }
    }
    blocks.emplace_back(Paragraph{joined(remarks, " "), Tone::Dim});
}

void addLoadsOf(Part& part, const ComparisonInput& input, const app::Row& row) {
    const app::Comparison& comparison = input.comparison;
    std::vector<SideCurves> curves;
    std::vector<Scored> scores;
    const auto add = [&](const app::Side& side, const app::Runs& runs, Color color) {
        const std::vector<app::RunLoad> loads = app::loadsOf(side, runs);
        SideCurves& own = curves.emplace_back(SideCurves{side.name, color});
        std::ranges::transform(loads, std::back_inserter(own.runs), &app::RunLoad::load);
        own.typical = app::typicalLoad(loads)->load; // The row's values are their Speed Indexes.
        if (comparison.population) {
            scores.push_back({side.name, color, app::medianScoreOf(loads, *comparison.population)});
        }
    };
    add(*comparison.baseline, row.baseline, ink::side(0));
    add(*comparison.candidate, row.candidate, input.candidateColor);
    std::vector<Block> blocks;
    if (input.options.pictures) {
        blocks.emplace_back(overlaidProgressChart(curves));
    }
    if (!scores.empty()) {
        addBreakdown(blocks, scores, input);
    }
    part.add(headingOf(app::subjectText(row.subject)), std::move(blocks));
}

void noteRest(Part& part, std::size_t count) {
    if (count > mostDetailed) {
        part.add("", {Paragraph{fmt::format("The first {} of {} loads are shown in detail.",
                                            mostDetailed, count),
                                Tone::Dim}});
    }
}

} // namespace

void addLoads(Part& part, const SessionInput& input) {
    const std::vector loads = scoredLoadsOf(input.reviewed.record, input.options.population.get());
    if (loads.size() > 1) {
        part.add("Loads", {overviewTable(loads)});
    }
    for (const ScoredLoad& each : std::span(loads).first(std::min(loads.size(), mostDetailed))) {
        addLoad(part, input, each);
    }
    noteRest(part, loads.size());
}

void addLoadCurves(Part& part, const ComparisonInput& input) {
    std::size_t count = 0;
    for (const app::Row& row : input.comparison.rows) {
        if (row.quantity.key == metrics::speedIndexKey && ++count <= mostDetailed) {
            addLoadsOf(part, input, row);
        }
    }
    noteRest(part, count);
}

} // namespace framelens::report
