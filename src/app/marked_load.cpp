#include "src/app/marked_load.h"

#include "framelens/app/video.h"
#include "framelens/media/video_scan.h"

namespace framelens::app {
namespace {

/// A frame that is caught while the marker is being painted over still belongs to it.
constexpr double leastOpeningShare = 0.1;

/// Ends a scan at its first frame.
struct NoMarker : std::exception {};

class MarkerFollower {
public:
    explicit MarkerFollower(std::span<const Area> areas) : m_areas(areas) {}

    void add(const media::ScannedFrame& scanned) {
        const FrameNumber frame = m_next++;
        if (m_isClosed) {
            return;
        }
        const ColourFrame colours = scanned.colours();
        if (frame == 0) {
            m_marker = vision::findMarker(colours);
            m_opening = colours;
        }
        if (!m_marker || (!pictures && colours.size() != m_opening.size())) {
            throw NoMarker();
        }
        if (!pictures) {
            if (vision::markerShare(colours, *m_marker) < leastOpeningShare) {
                pictures.emplace(frame, colours, m_marker, m_areas, LoadPictures::Noise::Folded);
            }
        } else if (!vision::repeatsMarker(colours, m_opening, *m_marker)) {
            pictures->add(frame, colours);
        } else {
            m_isClosed = true;
        }
    }

    std::optional<LoadPictures> pictures;

private:
    std::span<const Area> m_areas;
    std::optional<vision::PixelBox> m_marker;
    ColourFrame m_opening;
    FrameNumber m_next = 0;
    bool m_isClosed = false;
};

} // namespace

std::optional<MarkedLoad> findMarkedLoad(const std::filesystem::path& file,
                                         std::span<const Area> areas, const Task& task) {
    MarkerFollower follower(areas);
    VideoIndex index;
    try {
        index = media::scanVideo(
            file, [&](const media::ScannedFrame& frame) { follower.add(frame); }, task);
    } catch (const NoMarker&) {
        return std::nullopt;
    }
    if (!follower.pictures || follower.pictures->shown().size() < 2) {
        return std::nullopt;
    }
    return MarkedLoad{std::move(*follower.pictures), std::move(index)};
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
