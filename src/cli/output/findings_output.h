#pragma once

#include "framelens/app/scenes.h"
#include "framelens/core/error.h"

#include <span>

namespace framelens::cli {

/// What a search found in one video.
struct VideoFindings {
    std::filesystem::path file;
    std::optional<SessionId> session;
    Size size;
    std::vector<std::string> warnings;
    app::SceneFindings found;
};

std::string findingsJson(std::span<const VideoFindings> videos, std::span<const Problem> refused);
std::string findingsText(const VideoFindings& video);

} // namespace framelens::cli
