#pragma once

#include "framelens/app/record.h"
#include "framelens/device/layers.h"
#include "framelens/importers/frame_journal.h"
#include "src/app/record/recording_clock.h"

#include <fstream>
#include <map>

namespace framelens::app {

/// Finds the layer that an app draws in, and writes its frames to the session folder. One thread
/// surveys and another polls, so that comparing layers never delays a poll.
class FrameFollower {
public:
    static constexpr std::string_view fileName = "frames.txt";

    FrameFollower(const RecordOptions& options, RecordingClock& clock);

    /// Each returns how soon after its start it should be called again.
    Nanos survey(device::Shell& shell, const Task& task);
    Nanos poll(device::Shell& shell, const Task& task);

    /// The phone did not answer.
    void noteOutage();
    void close();

    void pin(const std::string& text);
    std::size_t frameCount() const;
    std::vector<std::string> warnings() const;
    /// Sets the phase and all that concerns frames and layers.
    void describe(LiveView& view) const;

private:
    using Layers = std::vector<importers::DumpedLayer>;

    Layers dumpLayers(device::Shell& shell, const Task& task) const;
    Layers dumpWindows(device::Shell& shell, const Task& task) const;

    // These are called with the mutex held.
    /// Chooses, and keeps the dump of a newly chosen layer, which may be gone by the next poll.
    void follow(const Layers& layers, Nanos since);
    void choose(const Layers& layers, Nanos since);
    void add(const importers::DumpedLayer* layer, importers::FrameJournal::Poll poll);
    void flush();

    const RecordTarget m_target;
    const FrameSource m_wanted;
    RecordingClock& m_clock;

    mutable std::mutex m_mutex;
    importers::DumpKind m_kind;
    std::string m_pin;
    std::string m_layer;
    std::string m_appWindow; ///< A layer that the UI toolkit was seen to draw.
    std::map<std::string, int> m_questionsAbout;
    std::vector<device::LayerActivity> m_ranked;
    std::optional<Nanos> m_lastSurvey;
    std::optional<Nanos> m_stillSince; ///< While another layer draws.
    std::string m_ignoredLayer;
    bool m_hasUnseenSurface = false; ///< A SurfaceView drew while framestats was the source.
    int m_surveysWithWindowsOnly = 0;
    bool m_isAdvancing = false;
    bool m_isConnected = true;
    bool m_hasFrames = false;
    std::optional<importers::FrameJournal> m_journal;
    std::ofstream m_file;
    mutable std::optional<Capture> m_recent;
};

} // namespace framelens::app
