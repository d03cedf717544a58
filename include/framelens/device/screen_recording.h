#pragma once

#include "framelens/device/adb.h"

#include <optional>

namespace framelens::device {

/// One run of the phone's `screenrecord`, into a temporary file there. For one thread.
class ScreenRecording {
public:
    /// Where the phone cannot record for longer, it stops by itself after this.
    static constexpr Nanos usualLimit = std::chrono::seconds{180};

    /// Starts it, in a shell of its own, and waits for its first frame. It stops by itself after
    /// `longest`, so that a lost one cannot fill the phone. Throws Error if the phone cannot
    /// record.
    explicit ScreenRecording(Phone phone, const Task& task = {},
                             Nanos longest = std::chrono::hours{1});
    /// Unless it was finished, stops it and removes its file, as far as the phone answers.
    ~ScreenRecording();
    ScreenRecording(const ScreenRecording&) = delete;
    ScreenRecording& operator=(const ScreenRecording&) = delete;

    /// BOOTTIME just before it was started. Its first frame is later, by up to a second or so.
    Nanos startedAt() const;
    /// BOOTTIME by which its first frame had been written, if that was seen.
    std::optional<Nanos> firstFrameBy() const;
    /// When it stops by itself: after `longest`, or `usualLimit` if the phone refuses that.
    Nanos limit() const;
    /// Asks the phone whether it still records. Throws Disconnected.
    bool isRunning(const Task& task = {});

    /// Stops it, waits until its file is whole, moves that to `file` and removes it from the phone.
    /// `file` appears whole or not at all. Throws Error; after Disconnected it may be called again.
    void finish(const std::filesystem::path& file, const Task& task = {});

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace framelens::device
