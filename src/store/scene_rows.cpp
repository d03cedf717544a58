#include "src/store/scene_rows.h"

#include "src/store/damage.h"

namespace framelens::store {

void writeScenes(Connection& db, SessionId id, std::span<const Scene> scenes) {
    db.run("DELETE FROM scenes WHERE session_id = ?", {id});
    for (const Scene& scene : scenes) {
        db.run("INSERT INTO scenes (session_id, name, start_frame, first_change_frame, end_frame, "
               "start_ns, end_ns, resolution_ns, time_scale, status, confidence, reason) "
               "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
               {id, scene.name, scene.startFrame, scene.firstChangeFrame, scene.endFrame,
                scene.startTime, scene.endTime, scene.resolution, scene.timeScale,
                sceneStatusName(scene.status), scene.confidence, scene.reason});
    }
}

void writeAreas(Connection& db, SessionId id, std::span<const Area> areas) {
    db.run("DELETE FROM areas WHERE session_id = ?", {id});
    for (const Area& area : areas) {
        db.run("INSERT INTO areas (session_id, x, y, width, height, watched) "
               "VALUES (?, ?, ?, ?, ?, ?)",
               {id, area.x, area.y, area.width, area.height, area.kind == Area::Kind::Watch});
    }
}

void readScenes(Connection& db, SessionId first, SessionId last,
                const std::function<void(SessionId, const Scene&)>& take) {
    Query rows = db.query("SELECT session_id, name, start_frame, first_change_frame, end_frame, "
                          "start_ns, end_ns, resolution_ns, time_scale, status, confidence, reason "
                          "FROM scenes WHERE session_id BETWEEN ? AND ? "
                          "ORDER BY session_id, start_frame, end_frame, name",
                          {first, last});
    SessionId id{};
    Scene scene;
    std::string statusName;
    while (rows.next(id, scene.name, scene.startFrame, scene.firstChangeFrame, scene.endFrame,
                     scene.startTime, scene.endTime, scene.resolution, scene.timeScale, statusName,
                     scene.confidence, scene.reason)) {
        const std::optional<SceneStatus> status = sceneStatusNamed(statusName);
        if (!status) {
            throw Damage("a scene has an unknown status");
        }
        scene.status = *status;
        take(id, scene);
    }
}

std::vector<Area> readAreas(Connection& db, SessionId id) {
    Query rows =
        db.query("SELECT x, y, width, height, watched FROM areas WHERE session_id = ?", {id});
    std::vector<Area> areas;
    Area area;
    for (bool watched = false; rows.next(area.x, area.y, area.width, area.height, watched);) {
        area.kind = watched ? Area::Kind::Watch : Area::Kind::Ignore;
        areas.push_back(area);
    }
    return areas;
}

} // namespace framelens::store
