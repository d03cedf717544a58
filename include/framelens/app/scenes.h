#pragma once

#include "framelens/core/session.h"
#include "framelens/core/task.h"
#include "framelens/store/library.h"

#include <optional>
#include <string>
#include <vector>

// Proposing scenes, and the rules by which proposals and people's picks live together.
namespace framelens::app {

struct SceneReference {
    SessionId session{};
    std::string name;
};

/// With neither `like` nor `endImage`, every tap and launch is proposed.
struct SceneSearch {
    /// Find this scene again. Proposals take its base name, and its session's areas apply where
    /// a video has none of its own. A confirmed or excluded example is not proposed again.
    std::optional<SceneReference> like;
    std::optional<Picture> endImage;
    std::string name;        ///< Without `like`, the finds are runs of a scene of this name.
    std::vector<Area> areas; ///< Besides the session's own.
    std::optional<double> captureHz; ///< Instead of the session's own.
};

struct SceneFindings {
    std::vector<Scene> scenes; ///< Proposed, named, in order and apart.
    std::vector<Area> restless;
    std::string whyNone;
};

/// Changes no scene. Analyses the video first if the library has no trace of it. Throws Error.
SceneFindings findScenes(store::Library& library, SessionId id, const SceneSearch& search = {},
                         const Task& task = {});

struct FileFindings : SceneFindings {
    VideoIndex index; ///< Verified, with the warnings of a full decode.
};

/// As findScenes(), for a video that is not stored. `library` is read only for `search.like`, and
/// may be null without it.
FileFindings findScenesInFile(const std::filesystem::path& file, const SceneSearch& search,
                              store::Library* library, const Task& task = {});

/// The name of the scene that a plain search finds in this place, from 1: "Scene 1".
std::string plainSceneName(int place);
bool isPlainSceneName(std::string_view name);

/// Throws Error, listing the names that there are, unless a scene has this one.
const Scene& sceneNamed(const Annotations& annotations, std::string_view name);

/// Replaces earlier proposals with these. Confirmed and excluded scenes stay as they are, and a
/// proposal that overlaps one is dropped. `onlyOverlapping` keeps the earlier proposals that have
/// another base name and overlap no new one. Names are kept unique.
void mergeProposals(Annotations& annotations, std::vector<Scene> proposals, bool onlyOverlapping);

/// findScenes(), mergeProposals() and a save, with the areas and rate used. Safe beside other
/// writers: a pick made meanwhile survives. Returns the proposals as they were saved.
SceneFindings proposeAndSave(store::Library& library, SessionId id, const SceneSearch& search = {},
                             const Task& task = {});

/// Real time over video time: from the user's capture rate, else the file's tag, else 1.
double timeScaleOf(const VideoIndex& index, std::optional<double> captureHz);

/// Throws Error for a capture rate that no camera has.
void requireCaptureRate(double hz);

/// Sets the user's capture rate, or none to follow the file, and rescales every scene.
/// Throws Error for a rate that cannot be.
void setCaptureRate(Annotations& annotations, const VideoIndex& index, std::optional<double> hz);

} // namespace framelens::app
