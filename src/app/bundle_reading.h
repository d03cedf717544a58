#pragma once

#include "framelens/core/error.h"
#include "framelens/store/bundle.h"

#include <memory>
#include <vector>

// What importing a bundle and comparing one have in common, and the step that only importing takes.
namespace framelens::app {

/// Opens a bundle and measures each of its sessions, so that their figures follow this program's
/// definitions. Throws Error if one cannot be read.
std::shared_ptr<store::Bundle> openBundle(const std::filesystem::path& file, const Task& task);

/// Writes a video that `bundle` holds into `folder`, unless it is there, under a name made from
/// its fingerprint. Throws Error.
std::filesystem::path unpackVideo(const store::Bundle& bundle, const Video& video,
                                  const std::filesystem::path& folder, const Task& task);

/// Stores one of the bundle's sessions with its video, or merges it into the one of the same
/// content. Throws Error.
store::Added takeSession(store::Library& library, store::Bundle& bundle, SessionId id,
                         std::vector<Problem>& warnings, const Task& task);

} // namespace framelens::app
