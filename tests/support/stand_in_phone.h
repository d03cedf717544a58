#pragma once

#include "framelens/core/time.h"
#include "tests/support/temp_folder.h"

#include <optional>
#include <string>
#include <vector>

namespace framelens::test {

/// A frame that the simulated compositor showed. Times are on the phone's MONOTONIC clock.
struct TrueFrame {
    Nanos presented{};     ///< Column 2 of `--latency`, and DisplayPresentTime.
    Nanos intendedVsync{}; ///< As in framestats.
    Nanos completed{};     ///< FrameCompleted, and column 3 of `--latency`.
    int surface = 0;       ///< Counts up when the layer is recreated or the app restarts.
    bool hasFence = true;  ///< If not, `--latency` prints -1 for it.
};

/// A simulated phone behind the stand-in adb, which $ADB names for as long as this lives.
/// adb/README.md lists the settings, the events and the values that the phone reports.
class StandInPhone {
public:
    static constexpr const char* serial = "STANDIN01";
    static constexpr const char* package = "com.example.game";

    /// `settings` is a JSON object of what differs from adb/defaults.json, such as
    /// `{"android": 16, "refreshHz": 165}`.
    explicit StandInPhone(std::string_view settings = "{}");
    ~StandInPhone();

    std::filesystem::path adb() const;

    /// Makes an event happen now: "unplug", "unplug-mid-line", "replug", "recreate-layer",
    /// "restart-app", "kill-app", "refresh 120", "still", "draw", "stall 0.25" (the app draws
    /// nothing for so many seconds) or "skip 3" (the phone's clock jumps, as if nobody had asked
    /// for that long). Any thread may call it.
    void play(std::string_view event) const;

    Nanos now() const; ///< MONOTONIC.
    /// The app's frames from when the phone was made until now, and a few seconds before.
    std::vector<TrueFrame> trueFrames() const;

    /// Every call of adb and of a program on the phone so far, such as "adb devices -l" and
    /// "dumpsys SurfaceFlinger --latency NAME": the words as they arrived, joined by spaces.
    std::vector<std::string> commands() const;
    /// Returns once `count` more commands that hold `text` have arrived. Throws after a minute.
    void awaitCommands(std::string_view text, int count = 1) const;

    /// Has `screenrecord` deliver this file in place of its own launch.
    void setScreenRecording(const std::filesystem::path& video) const;

private:
    std::string control(std::string_view words) const;

    TempFolder m_folder;
    std::optional<std::string> m_previousAdb;
};

} // namespace framelens::test
