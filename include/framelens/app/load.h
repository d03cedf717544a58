#pragma once

#include "framelens/app/sides.h"
#include "framelens/core/figures.h"
#include "framelens/core/task.h"

#include <span>
#include <string>
#include <vector>

// How a scene's picture came to be complete, and what the app did meanwhile.
namespace framelens::app {

/// Something whose load can be measured: a scene of the video or, in a session that has
/// screenshots and no video, all of those. A "frame" is then the index of a screenshot.
struct LoadSpan {
    std::string name;
    FrameNumber startFrame = 0;
    FrameNumber endFrame = 0;

    bool operator==(const LoadSpan&) const = default;
};

/// The name of the span of a filmstrip or a trace.
inline constexpr std::string_view filmstripLoadName = "Load";

/// Every scene, whatever its status; else the screenshots of a filmstrip or a Chrome trace. Those
/// beside any other frame log only illustrate it, and give no span.
std::vector<LoadSpan> loadSpansOf(const Session& session);
std::vector<LoadSpan> loadSpansOf(const SessionRecord& record);

/// The saved load of a span, unless the areas, the video's offset, the capture rate or a
/// definition has changed since; else null.
const SceneLoad* currentLoad(std::span<const SceneLoad> loads, const Annotations& annotations,
                             const LoadSpan& span);

/// From the pictures and the session's activity. It holds no score, which depends on other runs.
/// Throws Error.
SceneLoad measureLoad(const OpenSession& session, const LoadSpan& span, const Task& task = {});

/// The current load of each of a stored session's spans, measuring and saving those that lack
/// one. Where that fails, as for a video that has moved, the span is left out and `problems`
/// says why.
std::vector<SceneLoad> ensureLoads(store::Library& library, SessionId id,
                                   std::vector<Problem>& problems, const Task& task = {});

/// The session time of a frame of the video or, without one, of a screenshot.
Nanos sessionTimeOf(const Session& session, FrameNumber frame);

/// From a load's time 0 to its end, in session time. That of a Chrome trace starts before its
/// first screenshot, with a white picture whose step of progress bears the number 0 too.
TimeRange loadRangeOf(const Session& session, const LoadSpan& span);

} // namespace framelens::app
