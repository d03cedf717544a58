#include "src/app/marked_load.h"

#include "framelens/app/video.h"

namespace framelens::app {
namespace {

/// A frame that is caught while the marker is being painted over still belongs to it.
constexpr double leastOpeningShare = 0.1;

/// Ends a scan at its first frame.
struct NoMarker : std::exception {};

/// Decodes the recording once, or one frame if it does not open with a marker.
std::optional<MarkedLoad> findMarkedLoad(const std::filesystem::path& file,
                                         std::span<const Area> areas, const Task& task) {
    MarkerFollower follower(areas);
    const auto follow = [&](const media::ScannedFrame& frame) {
        follower.add(frame);
        if (!follower.opensWithMarker()) {
            throw NoMarker();
        }
    };
    try {
        return follower.finish(media::scanVideo(file, follow, task));
    } catch (const NoMarker&) {
        return std::nullopt;
    }
}

} // namespace

void MarkerFollower::add(const media::ScannedFrame& scanned) {
    const FrameNumber frame = m_next++;
    if (m_isClosed) {
        return;
    }
    const ColourFrame colours = scanned.colours();
    if (frame == 0) {
        m_marker = vision::findMarker(colours);
        m_opening = colours;
    }
    if (m_pictures) {
        m_isClosed = vision::repeatsMarker(colours, m_opening, *m_marker);
        if (!m_isClosed) {
            m_pictures->add(frame, colours);
        }
    } else if (!m_marker || colours.size() != m_opening.size()) {
        m_isClosed = true;
    } else if (vision::markerShare(colours, *m_marker) < leastOpeningShare) {
        m_pictures.emplace(frame, colours, m_marker, m_areas, LoadPictures::Noise::Folded);
    }
}

std::optional<MarkedLoad> MarkerFollower::finish(VideoIndex index) {
    if (!m_pictures || m_pictures->shown().size() < 2) {
        return std::nullopt;
    }
    return MarkedLoad{std::move(*m_pictures), std::move(index)};
}

std::optional<vision::Proposal>
proposeMarkedLoad(const Video& video, const vision::Recording& recording, const Task& task) {
    // A video that is searched straight from its file has no fingerprint.
    if (!vision::mayOpenWithMarker(recording.trace) ||
        (!video.fingerprint.empty() && videoFileProblem(video))) {
        return std::nullopt;
    }
    const std::optional<MarkedLoad> load = findMarkedLoad(video.path, recording.areas, task);
    return load ? std::optional(load->proposal()) : std::nullopt;
}

} // namespace framelens::app
