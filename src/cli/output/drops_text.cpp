#include "src/cli/output/drops_text.h"

#include "framelens/core/text.h"
#include "framelens/report/drop_text.h"
#include "src/cli/output/table.h"

#include <fmt/core.h>

namespace framelens::cli {

std::string dropsText(const Session& session, const app::Review& review) {
    constexpr std::size_t mostUnreviewed = 10;
    if (!review.timeline) {
        return {};
    }
    const metrics::Episodes episodes = app::episodesOf(session, review);
    const std::vector<app::Drop> drops =
        app::dropsIn(episodes, review.whole.range, session.annotations);
    Table table({{"#", Table::Right},
                 {"Start", Table::Right},
                 {"End", Table::Right},
                 {"Time lost", Table::Right},
                 {"Worst frame", Table::Right},
                 {"Lowest FPS", Table::Right},
                 {"Marker"},
                 {"Android's cause"},
                 {"Verdict"},
                 {"Note"}});
    std::size_t shown = 0;
    for (const app::Drop& drop : drops) {
        const metrics::Episode& episode = drop.episode;
        if (shown < mostUnreviewed || drop.isReviewed()) {
            ++shown;
            table.addRow({std::to_string(drop.rank), clockText(episode.range.start, 3),
                          clockText(episode.range.end, 3), report::spanText(episode.timeLost),
                          report::worstFrameText(episode),
                          episode.lowestFps ? report::fpsText(*episode.lowestFps) : "", drop.marker,
                          report::causesText(episode.causes), report::verdictText(drop.verdict),
                          drop.note});
        }
    }
    for (const DropReview& kept : app::reviewsWithoutDrop(episodes, session.annotations)) {
        if (kept.range.overlaps(review.whole.range)) {
            table.addRow({"", clockText(kept.range.start, 3), clockText(kept.range.end, 3),
                          "no drop now", "", "", "", "", report::verdictText(kept.verdict),
                          kept.note});
        }
    }
    return fmt::format("\nWorst drops\n  {}\n{}{}", report::dropsLine(episodes, drops),
                       table.empty() ? "" : table.text("  "),
                       shown < drops.size()
                           ? fmt::format("  --json lists the other {}.\n", drops.size() - shown)
                           : "");
}

} // namespace framelens::cli
