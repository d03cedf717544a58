#pragma once

#include "framelens/core/annotations.h"
#include "framelens/core/capture.h"
#include "framelens/core/error.h"
#include "framelens/core/task.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// Records an Android app through adb into a session folder, which `import` reads at any moment.
namespace framelens::app {

/// Said wherever recording is offered.
inline constexpr std::string_view recordingCaveat =
    "Recording has not yet been tried on a physical device.";

struct RecordableDevice {
    std::string serial;
    std::string model;
    std::optional<Problem> problem; ///< Why it cannot be used now.
};

/// Throws Error if there is no adb or no device.
std::vector<RecordableDevice> recordableDevices(const Task& task = {});

struct InstalledApps {
    std::vector<std::string> packages; ///< Sorted.
    std::string inFront;               ///< Empty if unknown.
};

InstalledApps installedApps(const std::string& serial, const Task& task = {});

/// What both kinds of recording take.
struct RecordTarget {
    std::string serial; ///< Empty for the only device.
    std::string package;
    std::filesystem::path folder; ///< Made if missing; it must be empty.
    Labels labels;                ///< App, version and device are read from the phone if empty.
};

/// A new name for a recording of `package`, in a folder beside the library.
std::filesystem::path newRecordingFolder(const std::filesystem::path& library,
                                         const std::string& package);

enum class FrameSource { Automatic, SurfaceFlinger, FrameStats };
enum class RecordedPictures { None, Screenshots, Video };

struct RecordOptions {
    RecordTarget target;
    std::optional<Nanos> length; ///< None records until stopped.
    FrameSource frames = FrameSource::Automatic;
    std::string layer; ///< Pins the layer whose name holds this text; empty finds it.
    RecordedPictures pictures = RecordedPictures::Screenshots;
};

struct LayerChoice {
    std::string name;
    int freshFrames = 0; ///< When the layers were last compared.
};

/// A recording's latest minute, in its session time.
struct LiveView {
    enum class Phase { Starting, WaitingForApp, Recording, Disconnected, Finishing, Finished };

    Phase phase = Phase::Starting;
    Nanos elapsed{};
    std::string layer;               ///< Whose frames are being recorded.
    std::vector<LayerChoice> layers; ///< The app's, the likeliest first.
    std::size_t frames = 0;          ///< Since the start.
    Stream recent;                   ///< Empty before the first frame.
    Profile profile = Profile::Game; ///< That `recent` would be imported with.
    std::vector<Counter> counters;
    std::vector<Marker> markers;
    std::vector<std::uint8_t> screenshot; ///< The latest, encoded; may be empty.
    std::vector<std::string> warnings;
};

struct Recorded {
    std::filesystem::path folder;
    std::vector<std::string> warnings;
};

/// One thread calls `run`; any other may call the rest meanwhile, and none of those waits for adb.
class Recorder {
public:
    explicit Recorder(RecordOptions options);
    ~Recorder();

    /// Blocks until the length is up, `stop` is called or the task is cancelled; all three end the
    /// recording in good order. It waits for a phone that was unplugged. Throws Error only if
    /// nothing was captured or the folder cannot be written.
    Recorded run(const Task& task = {});

    void stop();
    /// Ends the open marker, if any, and starts one with this name unless it is empty.
    void mark(const std::string& name);
    void pinLayer(const std::string& name); ///< Empty goes back to finding it.
    LiveView view() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace framelens::app
