#include "framelens/report/reported.h"

#include "framelens/core/reported_keys.h"
#include "framelens/core/text.h"
#include "src/report/words.h"

#include <algorithm>

namespace framelens::report {
namespace {

constexpr std::size_t mostCards = 5;

std::string digitsOf(const app::ReportedFigure& figure, double value) {
    return numberText(value, figure.quantity.decimals);
}

Json figureJson(const app::ReportedFigure& figure) {
    return Json::object({{"name", figure.name},
                         {"metric", figure.quantity.key},
                         {"unit", figure.quantity.unit},
                         {"count", figure.values.size()},
                         {"median", figure.median},
                         {"lowest", figure.lowest},
                         {"highest", figure.highest},
                         {"values", Json::array(figure.values)}});
}

} // namespace

Table reportedTable(std::span<const app::ReportedFigure> figures) {
    Table table{.columns = {{"What", Align::Left, 4},
                            {"Figure", Align::Left, 2.6},
                            {"Runs", Align::Right, 0.6},
                            {"Median", Align::Right, 1.2},
                            {"Lowest", Align::Right},
                            {"Highest", Align::Right}}};
    const std::string* above = nullptr;
    for (const app::ReportedFigure& figure : figures) {
        table.rows.push_back(
            {{above != nullptr && *above == figure.name ? "" : figure.name},
             {figure.quantity.label},
             {std::to_string(figure.values.size()), Tone::Dim},
             {joined({digitsOf(figure, figure.median), figure.quantity.unit}, " ")},
             {digitsOf(figure, figure.lowest), Tone::Dim},
             {digitsOf(figure, figure.highest), Tone::Dim}});
        above = &figure.name;
    }
    return table;
}

Cards reportedCards(std::span<const app::ReportedFigure> figures) {
    const auto isLaunch = [](const app::ReportedFigure& figure) {
        return figure.quantity.key == reported_key::launch ||
               figure.quantity.key == reported_key::fullyDrawn;
    };
    const bool hasLaunch = std::ranges::any_of(figures, isLaunch);
    Cards cards;
    for (const app::ReportedFigure& figure : figures) {
        if ((isLaunch(figure) || !hasLaunch) && cards.cards.size() < mostCards) {
            // The end of a name is what tells it from the others.
            const std::string what = figure.name.substr(figure.name.rfind('.') + 1);
            cards.cards.push_back({.title = figure.quantity.label,
                                   .value = digitsOf(figure, figure.median),
                                   .unit = figure.quantity.unit,
                                   .note = what,
                                   .explanation = figure.name + ": the median of " +
                                                  countText(figure.values.size(), "run") + ".\n\n" +
                                                  figure.quantity.explanation});
        }
    }
    return cards;
}

Json reportedJson(std::span<const ReportedRun> runs) {
    return Json::array(app::reportedFigures(runs), figureJson);
}

Json reportedJson(const app::ReportedSummary& summary) {
    const auto launchJson = [](const auto& launch) {
        return Json::object({{"name", launch.first}, {"median_ms", launch.second}});
    };
    return Json::object(
        {{"runs", summary.runs}, {"launches", Json::array(summary.launchMillis, launchJson)}});
}

} // namespace framelens::report
