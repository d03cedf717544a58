#include "framelens/app/compare_text.h"
#include "framelens/app/side_loads.h"
#include "framelens/core/text.h"
#include "src/report/charts/run_charts.h"
#include "src/report/sections/comparison_evidence.h"
#include "src/report/words.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace framelens::report {
namespace {

constexpr double plotWidth = 84;
constexpr std::size_t mostCards = 5;

bool isOfMarker(const app::Row& row) {
    return row.subject.kind == app::Subject::Kind::Marker;
}

std::vector<Column> valueColumns(const app::Comparison& comparison) {
    return {{"Metric", Align::Left, 150},
            {comparison.baseline->name, Align::Right, 80},
            {comparison.candidate->name, Align::Right, 80},
            {"Change", Align::Right, 98},
            {"%", Align::Right, 68}};
}

std::vector<Cell> valueCells(const app::Comparison& comparison, const app::Row& row) {
    return {{app::rowLabel(row), Tone::Normal,
             joined({row.caveat.empty() ? "" : "not like for like", leftOutText(row, comparison)})},
            {app::quantityText(row.quantity, row.difference.baseline)},
            {app::quantityText(row.quantity, row.difference.candidate)},
            {app::changeText(row.quantity, row.difference.shift)},
            {app::percentText(row)}};
}

/// The rows of one marker, or without `marker` all the others.
Table verdictTable(const ComparisonInput& input, const std::optional<app::Subject>& marker = {}) {
    const app::Comparison& comparison = input.comparison;
    const bool hasIntervals = std::ranges::any_of(
        comparison.rows, [](const app::Row& row) { return row.difference.interval.has_value(); });
    Table table{valueColumns(comparison)};
    if (hasIntervals) {
        table.columns.push_back({"95% interval", Align::Right, 150});
    }
    if (input.options.pictures) {
        table.columns.push_back({"", Align::Centre, plotWidth});
    }
    table.columns.push_back({"Verdict", Align::Left, 115});
    for (const app::Row& row : comparison.rows) {
        if (marker ? row.subject != *marker : isOfMarker(row)) {
            continue;
        }
        std::vector<Cell> cells = valueCells(comparison, row);
        if (marker) {
            cells[0].text = row.quantity.label;
        }
        if (hasIntervals) {
            cells.push_back({app::intervalText(row), Tone::Dim});
        }
        if (input.options.pictures) {
            cells.push_back({.text = row.percent(0) ? app::percentText(row) : "",
                             .drawing = intervalPlot(row, comparison.rows, plotWidth)});
        }
        cells.push_back({app::verdictText(row), toneOf(row)});
        table.rows.push_back(std::move(cells));
    }
    return table;
}

void addMarkerTables(Part& part, const ComparisonInput& input) {
    std::set<app::Subject> done;
    for (const app::Row& row : input.comparison.rows) {
        if (isOfMarker(row) && done.insert(row.subject).second) {
            part.add("Marker: " + app::subjectText(row.subject),
                     {verdictTable(input, row.subject)});
        }
    }
}

Card cardOf(const app::Row& row, const std::string& baselineName) {
    const auto digits = [&](double value) {
        const std::string text = app::quantityText(row.quantity, value);
        return std::string(trimmed(text.substr(0, text.size() - row.quantity.unit.size())));
    };
    const Tone tone = toneOf(row);
    return {app::rowLabel(row), digits(row.difference.candidate), row.quantity.unit,
            joined({tone == Tone::Dim ? "" : app::verdictText(row),
                    digits(row.difference.baseline) + " in " + baselineName}),
            tone};
}

/// The candidate's most telling figures, however they changed.
Cards leadingCards(const app::Comparison& comparison) {
    Cards leading;
    for (const metrics::Quantity& quantity : metrics::quantities()) {
        for (const app::Row& row : comparison.rows) {
            if (row.quantity.key == quantity.key && !isOfMarker(row) && row.caveat.empty() &&
                leading.cards.size() < mostCards) {
                leading.cards.push_back(cardOf(row, comparison.baseline->name));
            }
        }
    }
    return leading;
}

Paragraph caveatsOf(const app::Comparison& comparison) {
    std::set<std::string> caveats;
    for (const app::Row& row : comparison.rows) {
        caveats.insert(row.caveat);
    }
    const std::string text = joined({caveats.begin(), caveats.end()}, " ");
    return {
        joined({text.empty() ? "" : "Where rows are not like for like: " + text,
                app::hasScores(comparison) ? "The scores’ population is " +
                                                 app::populationText(*comparison.population) + "."
                                           : ""},
               " "),
        Tone::Dim};
}

Table contextTable(const app::Comparison& comparison) {
    Table table{valueColumns(comparison)};
    for (const app::Row& row : comparison.context) {
        if (!isOfMarker(row)) {
            table.rows.push_back(valueCells(comparison, row));
        }
    }
    return table;
}

std::vector<Block> verdictBlocks(const app::Comparison& comparison) {
    const app::Headline& headline = comparison.headline;
    const Tone tone = headline.verdict == app::Verdict::Worse    ? Tone::Bad
                      : headline.verdict == app::Verdict::Better ? Tone::Good
                                                                 : Tone::Normal;
    std::vector<Block> blocks{Notice{headline.text, headline.detail, tone, true}};
    for (const std::string& warning : comparison.warnings) {
        blocks.emplace_back(Notice{.text = warning, .tone = Tone::Warning});
    }
    blocks.emplace_back(leadingCards(comparison));
    return blocks;
}

/// Runs that differ only in name share a row, so that the odd one stands out.
void addRun(Table& table, std::vector<Cell> cells) {
    const auto allButName = [](const std::vector<Cell>& row) {
        return std::tie(row[0].text, row[1].detail, row[2].text, row[2].detail);
    };
    const auto same = std::ranges::find(table.rows, allButName(cells), allButName);
    if (same == table.rows.end()) {
        table.rows.push_back(std::move(cells));
    } else {
        (*same)[1].text += ", " + cells[1].text;
    }
}

std::vector<Block> runsBlocks(const app::Comparison& comparison) {
    Table table{.columns = {{"Side", Align::Left, 1},
                            {"Runs", Align::Left, 3.2},
                            {"Measured as", Align::Left, 4.4}}};
    std::vector<Block> remarks;
    for (const auto& side : {comparison.baseline, comparison.candidate}) {
        for (const app::Member& member : side->members) {
            const SessionRecord& record = member.record;
            const Labels& labels = record.annotations.labels;
            addRun(table,
                   {{side->name},
                    {labels.name, Tone::Normal, joined({labels.scenario, labels.device})},
                    {conditionsText(record), Tone::Normal,
                     joined({exclusionsText(record), joined(record.origin.warnings, " ")})}});
            if (!record.annotations.note.empty()) {
                remarks.emplace_back(Paragraph{"Note on " + joined({side->name, labels.name}) +
                                               ": " + record.annotations.note});
            }
        }
        std::ranges::move(passedOver(*side), std::back_inserter(remarks));
    }
    remarks.insert(remarks.begin(), std::move(table));
    return remarks;
}

Part comparisonPart(const ComparisonInput& input) {
    const app::Comparison& comparison = input.comparison;
    Part part{app::comparisonTitle({&comparison, 1}), app::comparisonSubtitle({&comparison, 1})};
    part.add("", verdictBlocks(comparison));
    part.add("What changed, worst first", {verdictTable(input), caveatsOf(comparison)});
    if (input.options.pictures) {
        addRunDots(part, input);
        addTrend(part, input);
        addFilmstrips(part, input);
        addFrameCharts(part, input);
    }
    addLoadCurves(part, input);
    addMarkerTables(part, input);
    part.add("Neither better nor worse", {contextTable(comparison)});
    part.add("The runs", runsBlocks(comparison));
    return part;
}

Table meaningsTable(std::span<const app::Comparison> comparisons) {
    std::vector<Fact> meanings{
        {"Values", "The median of each side’s runs. The run is the unit, never the frame."},
        {"Change", "The median of the differences between every run of one side and every run of "
                   "the other (Hodges-Lehmann), so it need not equal the gap between the two "
                   "values. The percentage is of the first side’s value."},
        {"Verdict",
         "Worse or better when the 95% interval of the change leaves out zero (Mann-Whitney). "
         "“Could be chance” marks a result that a table of this size often gives for equal sides. "
         "With too few runs there is no interval, and the change is untested."}};
    for (const metrics::Quantity& quantity : metrics::quantities()) {
        const auto isOfIt = [&](const app::Row& row) { return row.quantity.key == quantity.key; };
        if (std::ranges::any_of(comparisons, [&](const app::Comparison& comparison) {
                return std::ranges::any_of(comparison.rows, isOfIt);
            })) {
            meanings.push_back({quantity.label, quantity.explanation});
        }
    }
    if (std::ranges::any_of(comparisons, [](const app::Comparison& comparison) {
            return std::ranges::any_of(comparison.rows,
                                       [](const app::Row& row) { return row.quantity.ofCounter; });
        })) {
        meanings.push_back({"Counters",
                            "A mean weights each reading by how long it held. Growth is the last "
                            "reading minus the first, and a total is what a running count gained. "
                            "Traffic is the app’s own only where its row says so."});
    }
    return factsTable(meanings);
}

} // namespace

Document comparisonDocument(std::span<const app::Comparison> comparisons,
                            const DocumentOptions& options, const Task& task) {
    Document document{.footer = documentFooter};
    const double share = 1 / static_cast<double>(comparisons.size());
    for (const app::Comparison& comparison : comparisons) {
        const std::size_t done = document.parts.size();
        const double from = share * static_cast<double>(done);
        document.parts.push_back(comparisonPart(
            {comparison, ink::side(done + 1), options, task.part(from, from + share)}));
    }
    document.parts.back().add("What the figures mean", {meaningsTable(comparisons)});
    return document;
}

} // namespace framelens::report
