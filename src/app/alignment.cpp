#include "framelens/app/alignment.h"

#include <algorithm>

namespace framelens::app {

std::vector<std::string> sharedMarkerNames(std::span<const std::vector<Marker>> runs) {
    std::vector<std::string> names;
    if (runs.empty()) {
        return names;
    }
    for (const Marker& marker : runs.front()) {
        const auto hasIt = [&](const std::vector<Marker>& markers) {
            return std::ranges::find(markers, marker.name, &Marker::name) != markers.end();
        };
        if (!marker.name.empty() && std::ranges::find(names, marker.name) == names.end() &&
            std::ranges::all_of(runs, hasIt)) {
            names.push_back(marker.name);
        }
    }
    return names;
}

std::optional<Marker> alignmentMarker(std::span<const Marker> markers, std::string_view name) {
    std::optional<Marker> found;
    for (const Marker& marker : markers) {
        if (marker.name == name && (!found || (found->excluded && !marker.excluded))) {
            found = marker;
        }
    }
    return found;
}

SceneClock::SceneClock(std::shared_ptr<const Video> video, Scene scene)
    : m_video(std::move(video)), m_scene(std::move(scene)) {}

Nanos SceneClock::sinceStart(Nanos videoTime) const {
    return std::chrono::round<std::chrono::microseconds>(
        m_scene.real(videoTime - m_scene.startTime));
}

Nanos SceneClock::timeOf(FrameNumber frame) const {
    return sinceStart(m_video->index.times.at(frame));
}

std::optional<Nanos> SceneClock::firstChange() const {
    const std::optional<FrameNumber> frame = m_scene.firstChangeFrame;
    return frame && *frame <= lastFrame() ? std::optional(timeOf(*frame)) : std::nullopt;
}

FrameNumber SceneClock::frameAt(Nanos time) const {
    const std::vector<Nanos>& times = m_video->index.times;
    const auto later = std::ranges::partition_point(
        times, [&](Nanos videoTime) { return sinceStart(videoTime) <= time; });
    return std::max(0, static_cast<FrameNumber>(later - times.begin()) - 1);
}

std::optional<Nanos> nextFrameTime(std::span<const SceneClock> clocks, Nanos time) {
    std::optional<Nanos> nearest;
    for (const SceneClock& clock : clocks) {
        const FrameNumber next = clock.timeOf(0) > time ? 0 : clock.frameAt(time) + 1;
        if (next <= clock.lastFrame()) {
            nearest = std::min(nearest.value_or(Nanos::max()), clock.timeOf(next));
        }
    }
    return nearest;
}

std::optional<Nanos> previousFrameTime(std::span<const SceneClock> clocks, Nanos time) {
    std::optional<Nanos> nearest;
    for (const SceneClock& clock : clocks) {
        if (const Nanos began = clock.timeOf(clock.frameAt(time - Nanos{1})); began < time) {
            nearest = std::max(nearest.value_or(Nanos::min()), began);
        }
    }
    return nearest;
}

Nanos filmstripStep(Nanos length, int pictures) {
    const int gaps = std::max(1, pictures - 1);
    for (Nanos unit = std::chrono::microseconds(100);; unit *= 10) {
        for (const int lead : {10, 15, 20, 25, 30, 40, 50, 60, 80}) {
            if (unit * lead * gaps >= length) {
                return unit * lead;
            }
        }
    }
}

} // namespace framelens::app
