#include "framelens/core/text.h"
#include "framelens/report/drop_text.h"
#include "src/report/charts/pictures.h"
#include "src/report/sections/session_sections.h"
#include "src/report/words.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelens::report {
namespace {

constexpr std::size_t mostUnreviewed = 10;

Cell verdictCell(DropVerdict verdict, const std::string& note) {
    return {verdictText(verdict), verdict == DropVerdict::Bug ? Tone::Bad : Tone::Normal, note};
}

Table dropsTable(const std::vector<app::Drop>& drops, std::vector<Drawing> pictures) {
    Table table{.columns = {{"#", Align::Left, 0.35},
                            {"When", Align::Left, 2},
                            {"Time lost", Align::Right},
                            {"Worst frame", Align::Right, 1.1},
                            {"Lowest FPS", Align::Right, 1.1},
                            {"Verdict", Align::Left, 2.6}}};
    if (!pictures.empty()) {
        table.columns.insert(table.columns.begin() + 1, {"On screen", Align::Left, 1.5});
    }
    for (std::size_t i = 0; i < drops.size(); ++i) {
        const app::Drop& drop = drops[i];
        const metrics::Episode& episode = drop.episode;
        std::vector<Cell> row{{std::to_string(drop.rank), Tone::Dim},
                              {dropTimeText(episode), Tone::Normal,
                               joined({drop.marker, causesText(episode.causes)})},
                              {spanText(episode.timeLost)},
                              {episode.worstFrame ? worstFrameText(episode) : "–"},
                              {episode.lowestFps ? fpsText(*episode.lowestFps) : "–"},
                              verdictCell(drop.verdict, drop.note)};
        if (!pictures.empty()) {
            row.insert(row.begin() + 1, {.drawing = std::move(pictures[i])});
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table keptReviewsTable(const std::vector<DropReview>& reviews) {
    Table table{.columns = {{"Reviewed under other settings"}, {"Verdict", Align::Left, 2}}};
    for (const DropReview& review : reviews) {
        table.rows.push_back(
            {{clockText(review.range.start, 3) + " to " + clockText(review.range.end, 3)},
             verdictCell(review.verdict, review.note)});
    }
    return table;
}

} // namespace

void addDrops(Part& part, const SessionInput& input) {
    if (!input.review().timeline) {
        return;
    }
    const Annotations& annotations = input.session().annotations;
    const metrics::Episodes episodes = app::episodesOf(input.session(), input.review());
    std::vector<app::Drop> drops = app::dropsIn(episodes, input.review().whole.range, annotations);
    std::string line = dropsLine(episodes, drops) + ".";
    if (!drops.empty()) {
        line += fmt::format(" {} reviewed.", app::reviewedCount(episodes, annotations));
    }
    if (std::erase_if(drops, [](const app::Drop& drop) {
            return drop.rank > mostUnreviewed && !drop.isReviewed();
        }) > 0) {
        line += fmt::format(" The worst {} and all that were reviewed follow.", mostUnreviewed);
    }
    if (!input.review().timeline->excluded.empty()) {
        line += " Excluded time was not searched.";
    }
    std::vector<Nanos> moments;
    if (input.options.pictures) {
        std::ranges::transform(drops, std::back_inserter(moments),
                               [](const app::Drop& drop) { return drop.episode.worstAt; });
    }
    part.add("Worst drops", {Paragraph{line, Tone::Dim},
                             dropsTable(drops, thumbnailsAt(input.reviewed, moments, input.task)),
                             keptReviewsTable(app::reviewsWithoutDrop(episodes, annotations))});
}

} // namespace framelens::report
