#include "src/store/annotation_rows.h"

#include "src/store/scene_rows.h"

namespace framelens::store {
namespace {

/// A range that may be absent, as two columns that may be NULL.
struct NullableRange {
    std::optional<Nanos> start;
    std::optional<Nanos> end;

    static NullableRange of(const std::optional<TimeRange>& range) {
        return range ? NullableRange{range->start, range->end} : NullableRange{};
    }

    std::optional<TimeRange> range() const {
        return start && end ? std::optional(TimeRange{*start, *end}) : std::nullopt;
    }
};

void writeLabelsAndChoices(Connection& db, SessionId id, const Annotations& annotations) {
    const Labels& labels = annotations.labels;
    const Choices& choices = annotations.choices;
    const auto profile =
        choices.profile ? std::optional(profileName(*choices.profile)) : std::nullopt;
    db.run(
        "UPDATE sessions SET name = ?, app = ?, version = ?, device = ?, scenario = ?, "
        "stream = ?, profile = ?, refresh_hz = ?, video_offset_ns = ?, capture_hz = ?, note = ?, "
        "target_fps = ?, video_alignment = ? "
        "WHERE id = ?",
        {labels.name, labels.app, labels.version, labels.device, labels.scenario, choices.stream,
         profile, choices.refreshHz, annotations.videoOffset, annotations.captureHz,
         annotations.note, choices.targetFps, videoAlignmentName(annotations.videoAlignment), id});
}

} // namespace

void writeAnnotations(Connection& db, SessionId id, Annotations annotations) {
    annotations.normalise();
    writeLabelsAndChoices(db, id, annotations);

    db.run("DELETE FROM tags WHERE session_id = ?", {id});
    for (const std::string& tag : annotations.labels.tags) {
        db.run("INSERT INTO tags (session_id, tag) VALUES (?, ?)", {id, tag});
    }
    db.run("DELETE FROM markers WHERE session_id = ?", {id});
    for (const Marker& marker : annotations.markers) {
        db.run("INSERT INTO markers (session_id, name, start_ns, end_ns, excluded) "
               "VALUES (?, ?, ?, ?, ?)",
               {id, marker.name, marker.range.start, marker.range.end, marker.excluded});
    }
    db.run("DELETE FROM drop_reviews WHERE session_id = ?", {id});
    for (const DropReview& drop : annotations.drops) {
        db.run("INSERT INTO drop_reviews (session_id, start_ns, end_ns, verdict, note) VALUES (?, "
               "?, ?, ?, ?)",
               {id, drop.range.start, drop.range.end, dropVerdictName(drop.verdict), drop.note});
    }
    writeScenes(db, id, annotations.scenes);
    writeAreas(db, id, annotations.areas);
}

Annotations readAnnotations(Connection& db, SessionId id) {
    Annotations annotations;
    Labels& labels = annotations.labels;
    Choices& choices = annotations.choices;
    db.query("SELECT name, app, version, device, scenario, stream, profile, refresh_hz, "
             "video_offset_ns, capture_hz, note, target_fps, video_alignment FROM sessions WHERE "
             "id = ?",
             {id})
        .next(labels.name, labels.app, labels.version, labels.device, labels.scenario,
              choices.stream, choices.profile, choices.refreshHz, annotations.videoOffset,
              annotations.captureHz, annotations.note, choices.targetFps,
              annotations.videoAlignment);

    Query tags = db.query("SELECT tag FROM tags WHERE session_id = ?", {id});
    for (std::string tag; tags.next(tag);) {
        labels.tags.push_back(tag);
    }
    Query markers =
        db.query("SELECT name, start_ns, end_ns, excluded FROM markers WHERE session_id = ?", {id});
    for (Marker row; markers.next(row.name, row.range.start, row.range.end, row.excluded);) {
        annotations.markers.push_back(row);
    }
    Query drops = db.query(
        "SELECT start_ns, end_ns, verdict, note FROM drop_reviews WHERE session_id = ?", {id});
    for (DropReview row; drops.next(row.range.start, row.range.end, row.verdict, row.note);) {
        annotations.drops.push_back(row);
    }
    readScenes(db, id, id,
               [&](SessionId, const Scene& scene) { annotations.scenes.push_back(scene); });
    annotations.areas = readAreas(db, id);
    annotations.normalise();
    return annotations;
}

void writeView(Connection& db, SessionId id, const ViewState& view) {
    const auto visible = NullableRange::of(view.visible);
    const auto selection = NullableRange::of(view.selection);
    db.run("REPLACE INTO views (session_id, pane, visible_start_ns, visible_end_ns, "
           "selection_start_ns, selection_end_ns, cursor_ns, frame, quarter_turns, dedup_mode, "
           "dedup_threshold, dedup_full_size) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
           {id, view.pane, visible.start, visible.end, selection.start, selection.end, view.cursor,
            view.frame, view.quarterTurns, dedupModeName(view.dedup.mode), view.dedup.threshold,
            view.dedup.fullSize});
}

ViewState readView(Connection& db, SessionId id) {
    ViewState view;
    NullableRange visible;
    NullableRange selection;
    db.query("SELECT pane, visible_start_ns, visible_end_ns, selection_start_ns, selection_end_ns, "
             "cursor_ns, frame, quarter_turns, dedup_mode, dedup_threshold, dedup_full_size "
             "FROM views WHERE session_id = ?",
             {id})
        .next(view.pane, visible.start, visible.end, selection.start, selection.end, view.cursor,
              view.frame, view.quarterTurns, view.dedup.mode, view.dedup.threshold,
              view.dedup.fullSize);
    view.visible = visible.range();
    view.selection = selection.range();
    return view;
}

} // namespace framelens::store
