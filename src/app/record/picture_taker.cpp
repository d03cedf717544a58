#include "src/app/record/picture_taker.h"

#include "framelens/core/files.h"
#include "framelens/device/screenshot.h"
#include "framelens/media/device_times.h"

#include <fmt/core.h>

namespace framelens::app {

using namespace std::chrono_literals;

PictureTaker::PictureTaker(const RecordOptions& options, device::Phone phone, RecordingClock& clock,
                           Listener listener)
    : m_folder(options.target.folder),
      m_videoFile(m_folder / "screen.mp4"),
      m_kind(options.pictures),
      m_phone(std::move(phone)),
      m_clock(clock),
      m_listener(std::move(listener)) {}

Nanos PictureTaker::step(device::Shell& shell, const Task& task) {
    const RecordingClock::Reading time = m_clock.read(shell, task);
    if (!time.asleep) {
        return 100ms;
    }
    if (m_kind == RecordedPictures::Screenshots) {
        // The screen is copied at once; it is the encoding that takes long.
        takeScreenshot(*time.monotonic() - m_clock.origin(), task);
        return 1s;
    }
    try {
        film(shell, *time.asleep, task);
    } catch (const device::Disconnected&) {
        throw;
    } catch (const Error& failure) {
        m_listener.onWarning(failure.problem().cause + " Screenshots were taken instead.");
        m_video.reset();
        m_kind = RecordedPictures::Screenshots;
    }
    return 1s;
}

void PictureTaker::film(device::Shell& shell, Nanos asleep, const Task& task) {
    if (!m_video) {
        m_video.emplace(m_phone, task);
        m_bootAtOrigin = m_clock.origin() + asleep;
        return;
    }
    // Asked before the clock, so that a recorder that ends at its limit is not taken for dead.
    const bool isRunning = m_video->isRunning(task);
    const Nanos limit = m_video->limit();
    if (m_clock.read(shell, task).boot - m_video->startedAt() >= limit) {
        fetchVideo(task);
        m_kind = RecordedPictures::Screenshots;
        m_listener.onWarning("This phone records its screen for " + std::to_string(limit / 1min) +
                             " minutes at most. After that the session has a screenshot a second.");
    } else if (!isRunning) {
        m_listener.onWarning("The phone's screen recorder ended early, as it may on unplugging. "
                             "After that the session has a screenshot a second.");
        fetchVideo(task);
        m_kind = RecordedPictures::Screenshots;
    }
}

void PictureTaker::fetchVideo(const Task& task) {
    m_video->finish(m_videoFile, task);
    const Nanos started = m_video->startedAt();
    m_video.reset();
    std::vector<Nanos> times;
    try {
        times = media::readDeviceTimes(m_videoFile);
    } catch (const Error&) {
        // Import passes over hidden files, so the rest of the session still opens.
        constexpr std::string_view unfinished = ".screen-unfinished.mp4";
        std::error_code ignored;
        std::filesystem::rename(m_videoFile, m_folder / unfinished, ignored);
        m_listener.onWarning(fmt::format("The phone did not finish the video, so it cannot be "
                                         "played. It is kept as {}, for a repair tool.",
                                         unfinished));
        return;
    }
    m_hasVideo = true;
    m_isVideoTimed = !times.empty();
    m_videoOffset = (m_isVideoTimed ? times.front() : started) - m_bootAtOrigin;
    if (!m_isVideoTimed) {
        m_listener.onWarning("The video holds no device times, so it is placed where it was "
                             "started, which may be a second early. Line it up by eye.");
    }
}

void PictureTaker::takeScreenshot(Nanos time, const Task& task) {
    Bytes png = device::takeScreenshot(m_phone, task);
    if (png.empty()) {
        m_listener.onWarning("The phone did not give every screenshot. It gives none of a "
                             "protected screen.");
        return;
    }
    const std::filesystem::path folder = m_folder / screenshotFolder;
    std::error_code reportedByWriting;
    std::filesystem::create_directory(folder, reportedByWriting);
    replaceFile(folder / fmt::format("ms_{:08}.png", time / 1ms), png);
    m_listener.onScreenshot(std::move(png));
}

void PictureTaker::finish() {
    try {
        if (m_video) {
            fetchVideo({});
        }
    } catch (const Error& failure) {
        m_listener.onWarning("The screen recording could not be fetched. " +
                             failure.problem().cause);
    }
    m_video.reset();
}

std::optional<Nanos> PictureTaker::videoOffset(bool hasFrameLog) const {
    return hasFrameLog && m_isVideoTimed && !m_clock.hasSlept() ? std::nullopt : m_videoOffset;
}

} // namespace framelens::app
