#pragma once

#include "framelens/app/load.h"

#include <optional>

// Measuring the one load that somebody asks for, with as little decoding as that allows.
namespace framelens::app {

/// With nothing set, the first scene that is not excluded, or else the first that can be found.
struct LoadChoice {
    std::optional<FrameNumber> start; ///< Instead of the scene's own.
    std::optional<FrameNumber> end;
    std::optional<std::string> scene;
};

struct ChosenLoad {
    LoadSpan span; ///< Unnamed unless it is a whole scene.
    SceneLoad load;
    std::optional<Scene> scene; ///< The one that `span` is, saved or only found.
};

/// Takes a load from `saved` if that is current. Where it has to decode the whole video, it gives
/// the session the verified index. Throws Error.
ChosenLoad measureChosenLoad(OpenSession& open, const LoadChoice& choice,
                             std::span<const SceneLoad> saved = {}, const Task& task = {});

/// Of the upright video, else of the first screenshot. Throws Error if there is neither.
Size pictureSizeOf(const OpenSession& open);

} // namespace framelens::app
