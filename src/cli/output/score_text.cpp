#include "src/cli/output/score_text.h"

#include "framelens/app/side_loads.h"
#include "framelens/core/text.h"
#include "src/cli/output/printable.h"
#include "src/cli/output/table.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelens::cli {
namespace {

std::string pointsText(const app::ScorePart& part) {
    return part.points ? numberText(*part.points, 1) : "–";
}

std::string runsText(const app::Standing& standing) {
    return standing.runsLeftOut == 0
               ? std::to_string(standing.runs)
               : fmt::format("{} of {}", standing.runs, standing.runs + standing.runsLeftOut);
}

std::string partsTable(const app::Score& score) {
    Table table({{"Part"},
                 {"Weight", Table::Right},
                 {"Value", Table::Right},
                 {"Points", Table::Right},
                 {"Why none"}});
    for (const app::ScorePart& part : score.parts) {
        table.addRow({app::partsText({&part.key, 1}), numberText(100 * part.weight) + "%",
                      part.value ? numberText(*part.value) + " ms" : "–", pointsText(part),
                      part.whyNoPoints});
    }
    return table.text("  ");
}

std::string remarksOn(const app::Ranking& ranking) {
    const app::Score& best = ranking.standings.front().score;
    std::string text;
    if (best.partial) {
        text += "The ranking is by partial scores, of " + app::partsText(ranking.parts) + ".\n";
    }
    if (!best.performance) {
        text += printable(best.whyNone) + "\n";
    }
    if (!ranking.parts.empty() && !ranking.standings.back().rank) {
        text += "Scores of other parts do not compare with these, and have no rank.\n";
    }
    if (std::ranges::any_of(ranking.standings, &app::Standing::runsLeftOut)) {
        text += "Runs that have other parts than most of their row are left out.\n";
    }
    return text.empty() ? "" : "\n" + text;
}

} // namespace

std::string rankingText(const app::Ranking& ranking) {
    if (ranking.standings.empty()) {
        return "There is no run to score. A run is a confirmed or confident scene of a recording, "
               "a filmstrip or a Chrome trace.\n";
    }
    std::vector<Table::Column> columns{
        {"Rank", Table::Right}, {"App"},  {"Scene"}, {"Scenario"}, {"Device"},
        {"Runs", Table::Right}, {"Score"}};
    for (const app::ScorePart& part : ranking.standings.front().score.parts) {
        columns.push_back({app::partsText({&part.key, 1}), Table::Right});
    }
    Table table(std::move(columns));
    for (const app::Standing& standing : ranking.standings) {
        std::vector<std::string> cells{standing.rank ? std::to_string(*standing.rank) : "–",
                                       app::standingName(standing),
                                       standing.scene,
                                       standing.scenario,
                                       standing.device,
                                       runsText(standing),
                                       app::scoreText(standing.score)};
        std::ranges::transform(standing.score.parts, std::back_inserter(cells), pointsText);
        table.addRow(std::move(cells));
    }
    return "Scores and points, from 0 to 100, in the population " +
           printable(app::populationText(ranking.population)) + "\n\n" + table.text("  ") +
           remarksOn(ranking);
}

std::string breakdownText(const app::Standing& standing) {
    const std::string title =
        joined({app::standingName(standing), standing.scene, standing.scenario, standing.device});
    return "\n" + printable(title) + ": " + app::scoreText(standing.score) + "\n" +
           partsTable(standing.score);
}

std::string breakdownText(const app::Score& score, const app::Population& population) {
    if (app::scoredParts(score).empty()) {
        return "\n" + printable(score.whyNone) + "\n";
    }
    return "\nPerformance Score in " + printable(app::populationText(population)) + ": " +
           app::scoreText(score) + "\n" + partsTable(score);
}

std::string populationsText(std::span<const app::Population> pinned, const std::string& chosen) {
    Table table({{"Pinned population"}, {"Runs", Table::Right}, {"Pinned at"}});
    for (const app::Population& population : pinned) {
        table.addRow({population.name, std::to_string(population.runs), population.pinnedAt});
    }
    return (table.empty() ? "No population is pinned.\n" : table.text()) +
           "The default population is “" + printable(chosen) + "”.\n";
}

} // namespace framelens::cli
