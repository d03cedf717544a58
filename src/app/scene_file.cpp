#include "framelens/app/scene_file.h"

#include "framelens/app/bundle.h"
#include "framelens/store/bundle.h"
#include "framelens/vision/trace.h"

namespace framelens::app {

void saveSceneFile(store::Library& library, const SceneReference& scene,
                   const std::filesystem::path& file, const Task& task) {
    // A search for it makes the trace, and shows that the scene can serve as an example.
    findScenes(library, scene.session, {.like = scene}, task.part(0, 0.8));
    exportBundle(library, {&scene.session, 1}, file, {}, task.part(0.8, 1));
}

SceneFile openSceneFile(const std::filesystem::path& file, const std::string& sceneName,
                        const Task& task) {
    const auto refusal = [&file](const std::string& cause) {
        return Error({.file = file,
                      .cause = cause,
                      .remedy = "Select the scene in the window, and choose Session > Save this "
                                "scene for the command line."});
    };
    const auto bundle = std::make_shared<store::Bundle>(file, task);
    const std::vector<SessionSummary> sessions = bundle->sessions().list();
    if (sessions.size() != 1) {
        throw refusal("An example has to come from a bundle of one session.");
    }
    const SessionId id = sessions.front().id;
    sceneNamed(Annotations{.scenes = sessions.front().scenes}, sceneName);
    // Without one, the search would turn to whichever video the bundle names.
    if (!vision::isCurrentTrace(bundle->sessions().trace(id))) {
        throw refusal("It holds no analysis of its video that this version can search with.");
    }
    return {{bundle, &bundle->sessions()}, {id, sceneName}};
}

} // namespace framelens::app
