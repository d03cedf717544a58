#include "src/store/screenshot_rows.h"

#include "framelens/core/error.h"

namespace framelens::store {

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

} // namespace framelens::store
