#pragma once

#include "framelens/app/scenes.h"

#include <filesystem>
#include <memory>

// A scene file lets a scene be found again where neither its library nor its video is, as in CI.
// It is a bundle of the scene's session, which holds the areas, the capture rate and the trace.
namespace framelens::app {

/// Analyses the video first if the library has no trace of it. Throws Error.
void saveSceneFile(store::Library& library, const SceneReference& scene,
                   const std::filesystem::path& file, const Task& task = {});

struct SceneFile {
    std::shared_ptr<store::Library> library; ///< Temporary: the one to read `scene` from.
    SceneReference scene;
};

/// Throws Error unless the file is of one session, which has that scene and a current trace.
SceneFile openSceneFile(const std::filesystem::path& file, const std::string& sceneName,
                        const Task& task = {});

} // namespace framelens::app
