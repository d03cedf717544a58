#pragma once

#include "framelens/core/error.h"

#include <filesystem>
#include <vector>

// A logcat file beside a frame log or a video goes with it, and is no session of its own.
namespace framelens::importers {

/// Those of `files` that are read as logcat. One that cannot be read is not.
std::vector<std::filesystem::path> logcatsAmong(const std::vector<std::filesystem::path>& files);

/// Takes the logcat files out of a folder's `captures`, unless it has nothing else. Where it has
/// several sessions, nothing says whose they are, and they are added to `skipped`.
void setLogcatsAside(std::vector<std::filesystem::path>& captures, std::size_t videos,
                     std::vector<Problem>& skipped);

} // namespace framelens::importers
