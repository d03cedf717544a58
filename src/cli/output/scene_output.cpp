#include "src/cli/output/scene_output.h"

#include "framelens/core/scene_timing.h"
#include "framelens/core/text.h"

namespace framelens::cli {
namespace {

/// A recording that was excluded because it lacks the scene holds it with no length.
bool hasTime(const Scene& scene) {
    return scene.status != SceneStatus::Excluded || scene.startFrame != scene.endFrame;
}

} // namespace

std::string millisText(Nanos time) {
    return numberText(toMillis(time), 1) + " ms";
}

std::string slowMotionText(const Scene& scene) {
    return scene.timeScale == 1 ? ""
                                : "In real time: one second of it plays for " +
                                      numberText(1 / scene.timeScale, 2) + " s in the video.\n";
}

Json sceneJson(const Scene& scene) {
    return Json::object(
        {{"name", scene.name.empty() ? Json() : Json(scene.name)},
         {"start_frame", scene.startFrame},
         {"first_change_frame", scene.firstChangeFrame},
         {"end_frame", scene.endFrame},
         {"start_ms", toMillis(scene.startTime)},
         {"end_ms", toMillis(scene.endTime)},
         {"time_scale", scene.timeScale},
         {"response_ms", hasTime(scene) ? Json(toMillis(scene.responseTime())) : Json()},
         {"resolution_ms", toMillis(scene.real(scene.resolution))},
         {"status", sceneStatusName(scene.status)},
         {"confidence", scene.confidence},
         {"reason", scene.reason}});
}

Table sceneTable(std::vector<Table::Column> leading) {
    leading.insert(leading.end(), {{"Start", Table::Right},
                                   {"First change", Table::Right},
                                   {"End", Table::Right},
                                   {"Response time", Table::Right},
                                   {"Resolution", Table::Right},
                                   {"Status"},
                                   {"Confidence", Table::Right},
                                   {"Reason"}});
    return Table(std::move(leading));
}

std::vector<std::string> sceneRow(std::vector<std::string> leading, const Scene& scene) {
    leading.insert(
        leading.end(),
        {std::to_string(scene.startFrame),
         scene.firstChangeFrame ? std::to_string(*scene.firstChangeFrame) : "",
         std::to_string(scene.endFrame), hasTime(scene) ? millisText(scene.responseTime()) : "–",
         millisText(scene.real(scene.resolution)), std::string(sceneStatusName(scene.status)),
         isDecided(scene) ? "" : numberText(100 * scene.confidence) + "%", scene.reason});
    return leading;
}

Table scenesTable(std::span<const Scene> scenes) {
    Table table = sceneTable({{"Name"}});
    for (const Scene& scene : scenes) {
        table.addRow(sceneRow({scene.name}, scene));
    }
    return table;
}

} // namespace framelens::cli
