#include "src/store/figure_rows.h"

#include "src/store/annotation_rows.h"
#include "src/store/load_rows.h"
#include "src/store/session_rows.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace framelens::store {
namespace {

/// All of a marker that its figures depend on.
Marker unnamed(const Marker& marker) {
    return {.range = marker.range, .excluded = marker.excluded};
}

std::set<Marker> placesOf(const Annotations& annotations) {
    std::set<Marker> places;
    for (const Marker& marker : annotations.markers) {
        places.insert(unnamed(marker));
    }
    return places;
}

std::set<Marker> exclusionsOf(const Annotations& annotations) {
    std::set<Marker> places = placesOf(annotations);
    std::erase_if(places, [](const Marker& marker) { return !marker.excluded; });
    return places;
}

bool isOutdated(Connection& db, SessionId id) {
    return db.value<int>("SELECT metrics_version FROM sessions WHERE id = ?", {id}) !=
           summaryMetricsVersion;
}

void writeMarkerMetrics(Connection& db, SessionId id, const Figures& figures) {
    for (const auto& [marker, metrics] : figures.markers) {
        for (const auto& [key, value] : metrics) {
            if (std::isfinite(value)) {
                db.run("REPLACE INTO marker_metrics (session_id, start_ns, end_ns, excluded, key, "
                       "value) VALUES (?, ?, ?, ?, ?, ?)",
                       {id, marker.range.start, marker.range.end, marker.excluded, key, value});
            }
        }
    }
}

std::optional<Conditions> readConditions(Connection& db, SessionId id) {
    Conditions row;
    const bool found =
        db.query("SELECT stream, profile, refresh_hz, refresh_source, captured_share "
                 "FROM conditions WHERE session_id = ?",
                 {id})
            .next(row.stream, row.profile, row.refreshHz, row.refreshSource, row.capturedShare);
    return found ? std::optional(row) : std::nullopt;
}

Figures readFigures(Connection& db, SessionId id, const std::vector<Marker>& markers) {
    Figures figures{.conditions = readConditions(db, id)};
    std::string key;
    double value = 0;
    Query whole = db.query("SELECT key, value FROM metrics WHERE session_id = ?", {id});
    while (whole.next(key, value)) {
        figures.metrics.emplace_hint(figures.metrics.end(), key, value);
    }
    std::map<Marker, SummaryMetrics> byPlace;
    Query parts = db.query(
        "SELECT start_ns, end_ns, excluded, key, value FROM marker_metrics WHERE session_id = ?",
        {id});
    for (Marker at; parts.next(at.range.start, at.range.end, at.excluded, key, value);) {
        byPlace[at].emplace(key, value);
    }
    for (const Marker& marker : markers) {
        figures.markers.push_back({marker, byPlace[unnamed(marker)]});
    }
    return figures;
}

} // namespace

void writeFigures(Connection& db, SessionId id, const Figures& figures) {
    db.run("UPDATE sessions SET metrics_version = ? WHERE id = ?", {summaryMetricsVersion, id});
    db.run("DELETE FROM metrics WHERE session_id = ?", {id});
    db.run("DELETE FROM conditions WHERE session_id = ?", {id});
    db.run("DELETE FROM marker_metrics WHERE session_id = ?", {id});
    for (const auto& [key, value] : figures.metrics) {
        if (std::isfinite(value)) {
            db.run("INSERT INTO metrics (session_id, key, value) VALUES (?, ?, ?)",
                   {id, key, value});
        }
    }
    if (const std::optional<Conditions>& row = figures.conditions) {
        db.run("INSERT INTO conditions (session_id, stream, profile, refresh_hz, refresh_source, "
               "captured_share) VALUES (?, ?, ?, ?, ?, ?)",
               {id, row->stream, profileName(row->profile), row->refreshHz, row->refreshSource,
                row->capturedShare});
    }
    writeMarkerMetrics(db, id, figures);
}

void updateFigures(Connection& db, SessionId id, const Annotations& before,
                   const Annotations& after, const Summariser& summarise) {
    const std::set<Marker> known = placesOf(before);
    const std::set<Marker> wanted = placesOf(after);
    // Frames from video move with it.
    const bool isAlike = before.choices == after.choices && before.captureHz == after.captureHz &&
                         before.videoOffset == after.videoOffset;
    if (isAlike && known == wanted) {
        return;
    }
    if (!isAlike || exclusionsOf(before) != exclusionsOf(after) || isOutdated(db, id)) {
        writeFigures(db, id, summarise(after));
        return;
    }
    for (const Marker& place : known) {
        if (!wanted.contains(place)) {
            db.run("DELETE FROM marker_metrics "
                   "WHERE session_id = ? AND start_ns = ? AND end_ns = ? AND excluded = ?",
                   {id, place.range.start, place.range.end, place.excluded});
        }
    }
    if (!std::ranges::includes(known, wanted)) {
        // Exclusions stay, since they bear on the new markers.
        Annotations unknown = after;
        std::erase_if(unknown.markers, [&](const Marker& marker) {
            return !marker.excluded && known.contains(unnamed(marker));
        });
        writeMarkerMetrics(db, id, summarise(unknown));
    }
}

SessionRecord readRecord(Connection& db, SessionId id) {
    SessionRecord record{
        .id = id, .origin = readOrigin(db, id), .annotations = readAnnotations(db, id)};
    db.query("SELECT fingerprint, id IN (SELECT session_id FROM captures), "
             "id IN (SELECT session_id FROM videos) FROM sessions WHERE id = ?",
             {id})
        .next(record.fingerprint, record.hasCapture, record.hasVideo);
    record.screenshots =
        db.value<int>("SELECT count(*) FROM screenshots WHERE session_id = ?", {id}).value_or(0);
    record.loads = readLoads(db, id);
    record.figures = readFigures(db, id, record.annotations.markers);
    return record;
}

std::vector<SessionId> readOutdatedSummaries(Connection& db) {
    Query rows = db.query("SELECT id FROM sessions WHERE metrics_version < ? ORDER BY id",
                          {summaryMetricsVersion});
    std::vector<SessionId> ids;
    for (SessionId id{}; rows.next(id);) {
        ids.push_back(id);
    }
    return ids;
}

} // namespace framelens::store
