#pragma once

#include "framelens/app/record.h"
#include "framelens/core/picture.h"
#include "framelens/device/screen_recording.h"
#include "src/app/record/recording_clock.h"

namespace framelens::app {

/// A recording's screenshots or video. Where the video fails or ends, screenshots take over.
/// For one thread at a time.
class PictureTaker {
public:
    static constexpr std::string_view screenshotFolder = "screenshots";

    struct Listener {
        std::function<void(Bytes)> onScreenshot;
        std::function<void(std::string)> onWarning;
    };

    PictureTaker(const RecordOptions& options, device::Phone phone, RecordingClock& clock,
                 Listener listener);

    /// Returns how soon after its start it should be called again.
    Nanos step(device::Shell& shell, const Task& task);

    /// Fetches the video. A failure is a warning.
    void finish();

    bool hasVideo() const { return m_hasVideo; }
    /// The session time of the video's first frame, unless import will find that in the video.
    std::optional<Nanos> videoOffset(bool hasFrameLog) const;

private:
    void film(device::Shell& shell, Nanos asleep, const Task& task);
    void fetchVideo(const Task& task);
    void takeScreenshot(Nanos time, const Task& task);

    std::filesystem::path m_folder;
    std::filesystem::path m_videoFile;
    RecordedPictures m_kind;
    device::Phone m_phone;
    RecordingClock& m_clock;
    Listener m_listener;
    std::optional<device::ScreenRecording> m_video;
    Nanos m_bootAtOrigin{}; ///< As it stood when the video began.
    std::optional<Nanos> m_videoOffset;
    bool m_hasVideo = false;
    bool m_isVideoTimed = false;
};

} // namespace framelens::app
