#pragma once

#include "framelens/core/session.h"
#include "framelens/core/task.h"
#include "framelens/store/library.h"

#include <filesystem>

// For work that names frames by number: only a full decode is sure to number them rightly.
namespace framelens::app {

/// As openVideo(), but decodes every frame to confirm the index.
Video openVerifiedVideo(const std::filesystem::path& file, const Task& task = {});

/// Loads a session, first analysing its video if that has never been done.
/// Throws Error if it has none.
Session loadWithVerifiedVideo(store::Library& library, SessionId id, const Task& task = {});

/// Throws Error, giving the frames that there are, unless the video has this one.
void requireFrame(const Video& video, FrameNumber frame);

/// Writes one frame, upright, as a PNG, and returns its size. Throws Error.
Size saveFrame(const std::shared_ptr<const Video>& video, FrameNumber frame,
               const std::filesystem::path& file, const Task& task = {});

/// Reads a PNG, JPEG or WebP file, such as one that saveFrame() wrote. Throws Error.
Picture readPicture(const std::filesystem::path& file);

/// The MD5 of one frame's decoded pixels. Throws Error.
std::string frameMd5(const std::shared_ptr<const Video>& video, FrameNumber frame,
                     const Task& task = {});

} // namespace framelens::app
