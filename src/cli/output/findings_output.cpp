#include "src/cli/output/findings_output.h"

#include "src/cli/library_access.h"
#include "src/cli/output/printable.h"
#include "src/cli/output/scene_output.h"
#include "src/cli/output/session_json.h"
#include "src/cli/scene_options.h"

namespace framelens::cli {
namespace {

void addSource(Json& json, const VideoFindings& video) {
    json.add(
        {{"source", video.file.string()},
         {"session", video.session ? Json(static_cast<std::int64_t>(*video.session)) : Json()}});
}

Json videoJson(const VideoFindings& video) {
    const auto inPixels = [&](const Area& area) { return areaText(area, video.size); };
    Json json = Json::object();
    addSource(json, video);
    json.add({{"why_none", video.found.whyNone.empty() ? Json() : Json(video.found.whyNone)},
              {"restless", Json::array(video.found.restless, inPixels)},
              {"warnings", Json::array(video.warnings)}});
    return json;
}

} // namespace

std::string findingsJson(std::span<const VideoFindings> videos, std::span<const Problem> refused) {
    std::vector<Json> scenes;
    for (const VideoFindings& video : videos) {
        for (const Scene& scene : video.found.scenes) {
            addSource(scenes.emplace_back(sceneJson(scene)), video);
        }
    }
    return Json::object({{"scenes", Json::array(scenes)},
                         {"sources", Json::array(videos, videoJson)},
                         {"refused", Json::array(refused, problemJson)}})
        .text();
}

std::string findingsText(const VideoFindings& video) {
    const app::SceneFindings& found = video.found;
    std::string text = printable(video.file.string()) +
                       (video.session ? " (session " + idText(*video.session) + ")\n" : "\n");
    if (!found.scenes.empty()) {
        text += scenesTable(found.scenes).text("  ");
        if (const std::string note = slowMotionText(found.scenes.front()); !note.empty()) {
            text += "  " + note;
        }
    }
    if (!found.whyNone.empty()) {
        text += "  No scene is proposed. " + printable(found.whyNone) + "\n";
    }
    for (const Area& area : found.restless) {
        text += "  An area never settles. To leave it out: --ignore " + areaText(area, video.size) +
                "\n";
    }
    return text;
}

} // namespace framelens::cli
