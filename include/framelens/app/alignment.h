#pragma once

#include "framelens/core/annotations.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Puts several runs on one time axis.
namespace framelens::app {

/// The names of markers that every run has, in the order of the first run.
std::vector<std::string> sharedMarkerNames(std::span<const std::vector<Marker>> runs);

/// The marker to align at: the first of that name that counts, or else the first excluded one.
std::optional<Marker> alignmentMarker(std::span<const Marker> markers, std::string_view name);

/// A recording's frames in real time since a scene's start, so slow motion is taken out. Times are
/// whole microseconds: frames of two recordings that differ only by rounding fall together.
class SceneClock {
public:
    SceneClock(std::shared_ptr<const Video> video, Scene scene);

    Nanos timeOf(FrameNumber frame) const;
    /// The frame on screen: the last that is not later, or frame 0.
    FrameNumber frameAt(Nanos time) const;

    std::optional<Nanos> firstChange() const;
    /// When the scene's end frame comes on screen.
    Nanos finish() const { return sinceStart(m_scene.endTime); }
    FrameNumber lastFrame() const { return m_video->index.frameCount() - 1; }

private:
    Nanos sinceStart(Nanos videoTime) const;

    std::shared_ptr<const Video> m_video;
    Scene m_scene;
};

/// The nearest moment after, or before, `time` at which any of the recordings begins a frame.
std::optional<Nanos> nextFrameTime(std::span<const SceneClock> clocks, Nanos time);
std::optional<Nanos> previousFrameTime(std::span<const SceneClock> clocks, Nanos time);

/// The shortest round interval with which that many pictures, the first at 0, reach `length`.
Nanos filmstripStep(Nanos length, int pictures);

} // namespace framelens::app
