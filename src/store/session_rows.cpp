#include "src/store/session_rows.h"

#include "framelens/core/error.h"
#include "src/store/scene_rows.h"

#include <algorithm>

namespace framelens::store {
namespace {

constexpr std::string_view importSubject = "import";

Nanos lengthOf(const Session& session) {
    if (session.capture) {
        return session.capture->streams.at(0).span().length();
    }
    if (session.video) {
        return session.video->index.times.back();
    }
    return session.screenshotTimes.empty() ? Nanos{} : session.screenshotTimes.back();
}

/// Null for rows that outlive their session, deleted by a tool that ignores foreign keys.
SessionSummary* ownerOf(SessionId id, std::vector<SessionSummary>& summaries) {
    const auto owner = std::ranges::lower_bound(summaries, id, {}, &SessionSummary::id);
    return owner != summaries.end() && owner->id == id ? &*owner : nullptr;
}

/// Reads rows that start with a session's id into `fields`, and calls `take` with that session.
template <typename Take, typename... Fields>
void distribute(Query&& rows, std::vector<SessionSummary>& summaries, Take take,
                Fields&... fields) {
    for (SessionId id{}; rows.next(id, fields...);) {
        if (SessionSummary* owner = ownerOf(id, summaries)) {
            take(*owner);
        }
    }
}

std::vector<SessionSummary> readSessionRows(Connection& db, Arguments ids) {
    Query rows = db.query("SELECT id, name, app, version, device, scenario, format, imported_at, "
                          "length_ns, id IN (SELECT session_id FROM captures), "
                          "id IN (SELECT session_id FROM videos) "
                          "FROM sessions WHERE id BETWEEN ? AND ? ORDER BY id",
                          ids);
    std::vector<SessionSummary> summaries;
    SessionSummary row;
    Labels& labels = row.labels;
    while (rows.next(row.id, labels.name, labels.app, labels.version, labels.device,
                     labels.scenario, row.format, row.importedAt, row.length, row.hasCapture,
                     row.hasVideo)) {
        summaries.push_back(row);
    }
    return summaries;
}

std::vector<ReportedRun> readReportedRuns(Connection& db, SessionId id) {
    Query rows = db.query("SELECT position, name, key, value FROM reported_runs WHERE session_id = "
                          "? ORDER BY position",
                          {id});
    std::vector<ReportedRun> runs;
    std::optional<std::int64_t> last;
    std::string name;
    std::string key;
    double value = 0;
    for (std::int64_t position = 0; rows.next(position, name, key, value); last = position) {
        if (position != last) {
            runs.push_back({.name = name});
        }
        runs.back().values.emplace(key, value);
    }
    return runs;
}

} // namespace

void noteChange(Connection& db) {
    db.run("UPDATE library SET revision = revision + 1");
}

std::optional<SessionId> findSession(Connection& db, const std::string& fingerprint) {
    return db.value<SessionId>("SELECT id FROM sessions WHERE fingerprint = ?", {fingerprint});
}

void requireSession(Connection& db, SessionId id) {
    if (!db.query("SELECT 1 FROM sessions WHERE id = ?", {id}).next()) {
        throw Error({.file = db.file(),
                     .cause = "There is no session " +
                              std::to_string(static_cast<std::int64_t>(id)) + " in this library.",
                     .remedy = "It may have been removed; look at the list of sessions."});
    }
}

SessionId insertSession(Connection& db, const Session& session, const std::string& fingerprint) {
    const Origin& origin = session.origin;
    const SessionId id{db.insert(
        "INSERT INTO sessions (fingerprint, source_path, format, length_ns, failed_runs) "
        "VALUES (?, ?, ?, ?, ?)",
        {fingerprint, origin.path.string(), origin.format, lengthOf(session), origin.failedRuns})};
    for (std::size_t i = 0; i < origin.facts.size(); ++i) {
        db.run("INSERT INTO facts (session_id, position, name, value) VALUES (?, ?, ?, ?)",
               {id, i, origin.facts[i].name, origin.facts[i].value});
    }
    for (std::size_t i = 0; i < origin.reported.size(); ++i) {
        for (const auto& [key, value] : origin.reported[i].values) {
            db.run("INSERT INTO reported_runs (session_id, position, name, key, value) VALUES (?, "
                   "?, ?, ?, ?)",
                   {id, i, origin.reported[i].name, key, value});
        }
    }
    writeWarnings(db, id, importSubject, origin.warnings);
    return id;
}

Origin readOrigin(Connection& db, SessionId id) {
    Origin origin{.warnings = readWarnings(db, id, importSubject),
                  .reported = readReportedRuns(db, id)};
    db.query("SELECT source_path, format, failed_runs FROM sessions WHERE id = ?", {id})
        .next(origin.path, origin.format, origin.failedRuns);
    Query facts =
        db.query("SELECT name, value FROM facts WHERE session_id = ? ORDER BY position", {id});
    for (Fact fact; facts.next(fact.name, fact.value);) {
        origin.facts.push_back(fact);
    }
    return origin;
}

void writeWarnings(Connection& db, SessionId id, std::string_view subject,
                   const std::vector<std::string>& warnings) {
    db.run("DELETE FROM warnings WHERE session_id = ? AND subject = ?", {id, subject});
    for (std::size_t i = 0; i < warnings.size(); ++i) {
        db.run("INSERT INTO warnings (session_id, subject, position, text) VALUES (?, ?, ?, ?)",
               {id, subject, i, warnings[i]});
    }
}

std::vector<std::string> readWarnings(Connection& db, SessionId id, std::string_view subject) {
    Query rows =
        db.query("SELECT text FROM warnings WHERE session_id = ? AND subject = ? ORDER BY position",
                 {id, subject});
    std::vector<std::string> warnings;
    for (std::string text; rows.next(text);) {
        warnings.push_back(text);
    }
    return warnings;
}

std::vector<SessionSummary> readSummaries(Connection& db, SessionId first, SessionId last) {
    const Arguments ids{first, last};
    std::vector<SessionSummary> summaries = readSessionRows(db, ids);

    std::string tag;
    distribute(
        db.query("SELECT session_id, tag FROM tags WHERE session_id BETWEEN ? AND ? "
                 "ORDER BY session_id, tag",
                 ids),
        summaries, [&](SessionSummary& owner) { owner.labels.tags.push_back(tag); }, tag);

    std::string key;
    double value = 0;
    distribute(
        db.query("SELECT session_id, key, value FROM metrics WHERE session_id BETWEEN ? AND ?",
                 ids),
        summaries,
        [&](SessionSummary& owner) { owner.metrics.emplace_hint(owner.metrics.end(), key, value); },
        key, value);

    readScenes(db, first, last, [&](SessionId id, const Scene& scene) {
        if (SessionSummary* owner = ownerOf(id, summaries)) {
            owner->scenes.push_back(scene);
        }
    });
    return summaries;
}

} // namespace framelens::store
