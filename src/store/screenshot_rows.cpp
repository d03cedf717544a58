#include "src/store/screenshot_rows.h"

#include "framelens/core/error.h"
#include "src/store/columns.h"
#include "src/store/damage.h"

#include <fmt/core.h>

namespace framelens::store {
namespace {

std::string foldingPrefix(const DedupSettings& settings) {
    return fmt::format("screenshots/{}/{}/{}/", dedupModeName(settings.mode), settings.threshold,
                       settings.fullSize ? "full" : "reduced");
}

} // namespace

void insertScreenshots(Connection& db, SessionId id, const SessionContent& content,
                       const Task& task) {
    const std::vector<Nanos>& times = content.session.screenshotTimes;
    for (std::size_t i = 0; i < times.size(); ++i) {
        task.report(static_cast<double>(i) / static_cast<double>(times.size()));
        db.run("INSERT INTO screenshots (session_id, position, time_ns, image) VALUES (?, ?, ?, ?)",
               {id, i, times[i], content.screenshot(i)});
    }
}

std::vector<Nanos> readScreenshotTimes(Connection& db, SessionId id) {
    Query rows =
        db.query("SELECT time_ns FROM screenshots WHERE session_id = ? ORDER BY position", {id});
    std::vector<Nanos> times;
    for (Nanos time{}; rows.next(time);) {
        times.push_back(time);
    }
    return times;
}

Bytes readScreenshot(Connection& db, SessionId id, std::size_t index) {
    std::optional<Bytes> image = db.value<Bytes>(
        "SELECT image FROM screenshots WHERE session_id = ? AND position = ?", {id, index});
    if (!image) {
        throw Error({.file = db.file(),
                     .cause = "The session has no screenshot " + std::to_string(index) + "."});
    }
    return std::move(*image);
}

void writeScreenshotFolding(Connection& db, SessionId id, const Folding& folding) {
    Columns columns;
    columns.put("block_starts", folding.blockStarts);
    Columns::erase(db, id, foldingPrefix(folding.settings));
    columns.write(db, id, foldingPrefix(folding.settings));
}

std::optional<Folding> readScreenshotFolding(Connection& db, SessionId id,
                                             const DedupSettings& settings) {
    const std::string prefix = foldingPrefix(settings);
    if (!db.value<std::int64_t>("SELECT 1 FROM chunks WHERE session_id = ? AND column_name = ?",
                                {id, prefix + "block_starts"})) {
        return std::nullopt;
    }
    Folding folding{.settings = settings,
                    .frameCount = static_cast<FrameNumber>(readScreenshotTimes(db, id).size()),
                    .blockStarts = Columns::read(db, id, prefix).get<FrameNumber>("block_starts")};
    const std::vector<FrameNumber>& starts = folding.blockStarts;
    requireIntact(starts.empty() ? folding.frameCount == 0
                                 : starts.front() == 0 && std::ranges::is_sorted(starts) &&
                                       starts.back() < folding.frameCount,
                  "a dedup result does not match the screenshots");
    return folding;
}

} // namespace framelens::store
