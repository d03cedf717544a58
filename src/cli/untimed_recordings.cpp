#include "src/cli/untimed_recordings.h"

#include "framelens/app/video_frames.h"
#include "framelens/core/text.h"
#include "src/cli/library_access.h"

#include <set>

namespace framelens::cli {

void warnOfUntimed(Console& console, std::span<const SessionSummary> sessions) {
    std::set<SessionId> ids;
    for (const SessionSummary& session : sessions) {
        if (session.id != SessionId{} && session.hasVideo && !session.hasCapture &&
            session.scenes.empty() && !app::movesThroughout(session.metrics)) {
            ids.insert(session.id);
        }
    }
    if (ids.empty()) {
        return;
    }
    const std::string first = idText(*ids.begin());
    const std::string which = ids.size() == 1 ? "Session " + first + " has"
                                              : countText(ids.size(), "recording") +
                                                    ", from session " + first + " on, have";
    console.warn(which + " no scenes, and so no response time or load. \"framelens scenes " +
                 first + " --save\" finds them.");
}

void warnOfUntimed(Console& console, std::span<const app::Side> sides) {
    std::vector<SessionSummary> sessions;
    for (const app::Side& side : sides) {
        for (const app::Member& member : side.members) {
            const SessionRecord& record = member.record;
            sessions.push_back({.id = record.id,
                                .hasCapture = record.hasCapture,
                                .hasVideo = record.hasVideo,
                                .metrics = record.figures.metrics,
                                .scenes = record.annotations.scenes});
        }
    }
    warnOfUntimed(console, sessions);
}

} // namespace framelens::cli
