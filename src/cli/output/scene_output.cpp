#include "src/cli/output/scene_output.h"

#include "framelens/core/scene_timing.h"
#include "framelens/core/text.h"

namespace framelens::cli {

std::string millisText(Nanos time) {
    return numberText(toMillis(time), 1) + " ms";
}

std::string slowMotionText(const Scene& scene) {
    return scene.timeScale == 1 ? ""
                                : "In real time: one second of it plays for " +
                                      numberText(1 / scene.timeScale, 2) + " s in the video.\n";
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
         std::to_string(scene.endFrame),
         report::hasTime(scene) ? millisText(scene.responseTime()) : "–",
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
