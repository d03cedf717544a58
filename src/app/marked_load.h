#pragma once

#include "framelens/media/video_scan.h"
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

/// Follows a recording's frames in order, from its marker to the next.
class MarkerFollower {
public:
    /// `areas` must outlive it.
    explicit MarkerFollower(std::span<const Area> areas) : m_areas(areas) {}

    void add(const media::ScannedFrame& scanned);

    /// Known from the first frame on.
    bool opensWithMarker() const { return m_marker.has_value(); }

    /// Nothing without a marker, or if no change follows it.
    std::optional<MarkedLoad> finish(VideoIndex index);

private:
    std::span<const Area> m_areas;
    std::optional<vision::PixelBox> m_marker;
    ColourFrame m_opening;
    std::optional<LoadPictures> m_pictures;
    FrameNumber m_next = 0;
    bool m_isClosed = false;
};

/// Reads the file only if the trace allows a marker. Nothing if it is no longer in place.
std::optional<vision::Proposal>
proposeMarkedLoad(const Video& video, const vision::Recording& recording, const Task& task);

} // namespace framelens::app
