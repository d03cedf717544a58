#include "src/store/excerpt_rows.h"

#include "framelens/core/text.h"
#include "framelens/store/bundle.h"
#include "src/store/annotation_rows.h"
#include "src/store/columns.h"
#include "src/store/screenshot_rows.h"
#include "src/store/session_rows.h"

#include <algorithm>

namespace framelens::store {
namespace {

std::optional<std::string> markOf(Connection& db, SessionId id) {
    return db.value<std::string>("SELECT value FROM facts WHERE session_id = ? AND name = ?",
                                 {id, excerptFact});
}

/// Nothing makes the session a whole one.
void setMark(Connection& db, SessionId id, const std::optional<std::string>& text) {
    db.run("DELETE FROM facts WHERE session_id = ? AND name = ?", {id, excerptFact});
    if (text) {
        db.run("INSERT INTO facts (session_id, position, name, value) "
               "SELECT ?, coalesce(max(position) + 1, 0), ?, ? FROM facts WHERE session_id = ?",
               {id, excerptFact, *text, id});
    }
}

/// They count in positions, which no longer hold.
void dropScreenshotFoldings(Connection& db, SessionId id) {
    Columns::erase(db, id, "screenshots/");
}

/// An excerpt has all the screenshots of a moment or none, so their times tell them apart.
void addMissing(Connection& db, SessionId id, std::span<const Nanos> times,
                const ScreenshotReader& screenshot, const Task& task) {
    const std::vector<Nanos> own = readScreenshotTimes(db, id);
    std::vector<std::size_t> missing;
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (!std::ranges::binary_search(own, times[i])) {
            missing.push_back(i);
        }
    }
    if (missing.empty()) {
        return;
    }
    // From the back, so that each row moves to a position that is free.
    for (std::size_t unmoved = own.size(); !missing.empty();) {
        task.checkpoint();
        const std::size_t position = unmoved + missing.size() - 1;
        if (unmoved > 0 && own[unmoved - 1] > times[missing.back()]) {
            --unmoved;
            db.run("UPDATE screenshots SET position = ? WHERE session_id = ? AND position = ?",
                   {position, id, unmoved});
        } else {
            db.run("INSERT INTO screenshots (session_id, position, time_ns, image) "
                   "VALUES (?, ?, ?, ?)",
                   {id, position, times[missing.back()], screenshot(missing.back())});
            missing.pop_back();
        }
    }
    dropScreenshotFoldings(db, id);
    noteChange(db);
}

} // namespace

std::size_t copyExcerpt(Connection& from, SessionId source, Connection& to, SessionId target,
                        TimeRange range, const Task& task) {
    const std::vector<Nanos> all = readScreenshotTimes(from, source);
    // The screenshot nearest to an end of the range may lie beyond it.
    auto first = std::ranges::upper_bound(all, range.start);
    first = first == all.begin() ? first : std::ranges::lower_bound(all, *(first - 1));
    auto last = std::ranges::lower_bound(all, range.end);
    last = last == all.end() ? last : std::ranges::upper_bound(all, *last);
    const auto screenshot = [&](std::size_t index) {
        return readScreenshot(from, source, index + (first - all.begin()));
    };
    dropScreenshotFoldings(to, target);
    addMissing(to, target, {first, last}, screenshot, task);
    setMark(to, target, clockText(range.start, 1) + " to " + clockText(range.end, 1));
    return last - first;
}

void completeExcerpt(Connection& db, SessionId id, const SessionContent& whole, const Task& task) {
    if (markOf(db, id)) {
        addMissing(db, id, whole.session.screenshotTimes, whole.screenshot, task);
        setMark(db, id, std::nullopt);
    }
}

void shareExcerpt(Connection& from, SessionId source, Connection& to, SessionId target,
                  const Task& task) {
    const std::optional<std::string> theirs = markOf(from, source);
    if (theirs) {
        writeView(to, target, readView(from, source));
    }
    const std::optional<std::string> ours = markOf(to, target);
    if (!ours) {
        return;
    }
    const auto screenshot = [&](std::size_t index) { return readScreenshot(from, source, index); };
    addMissing(to, target, readScreenshotTimes(from, source), screenshot, task);
    if (!theirs) {
        setMark(to, target, std::nullopt);
    } else if (ours->find(*theirs) == std::string::npos) {
        setMark(to, target, *ours + ", " + *theirs);
    }
}

} // namespace framelens::store
