#pragma once

#include "framelens/vision/scene_search.h"
#include "src/app/load_pictures.h"

// browsertime and WebPageTest cover the page in orange until its load starts.
namespace framelens::app {

struct MarkedLoad {
    LoadPictures pictures; ///< From the first frame after the marker to the last change.
    VideoIndex index;      ///< Verified.

    FrameNumber start() const { return pictures.shown().front().frame; }
    FrameNumber end() const { return pictures.shown().back().frame; }
    vision::Proposal proposal() const { return {start(), pictures.shown()[1].frame, end(), 0.95}; }
};

/// Decodes the recording once. Nothing if no change follows the marker or, after one frame, if it
/// does not open with one. Throws Error.
std::optional<MarkedLoad> findMarkedLoad(const std::filesystem::path& file,
                                         std::span<const Area> areas, const Task& task);

/// Reads the file only if the trace allows a marker. Nothing if it is no longer in place.
std::optional<vision::Proposal>
proposeMarkedLoad(const Video& video, const vision::Recording& recording, const Task& task);

} // namespace framelens::app
