#include "src/vision/scenes/edges.h"

namespace framelens::vision::scenes {
namespace {

/// A movement is nearly settled once a frame faintly changes less of the picture than this.
constexpr double stillMoving = 0.015;
/// The faint part of an ease is short, and runs at the full frame rate.
constexpr Nanos longestEase = 150ms;
constexpr Nanos longestEaseFrame = 70ms;

/// The furthest frame of the faint movement that goes on from `frame` towards `limit`.
FrameNumber throughEase(const Evidence& evidence, FrameNumber frame, FrameNumber limit) {
    const int direction = limit > frame ? 1 : -1;
    const auto apart = [&](FrameNumber a, FrameNumber b) {
        return std::chrono::abs(evidence.stage.between(a, b));
    };
    // What stirs all the time, such as a video in the page, is no part of the ease.
    FrameNumber edge = frame;
    while (edge != limit && apart(edge, edge + direction) <= longestEaseFrame &&
           evidence.activity.frames[edge + direction].faintShare >= stillMoving) {
        edge += direction;
        if (apart(frame, edge) > longestEase) {
            return frame;
        }
    }
    return edge;
}

} // namespace

Proposal placeEdges(const Evidence& evidence, const Draft& draft, FrameNumber earliest,
                    FrameNumber latest) {
    Proposal proposal{.start = draft.start(), .firstChange = draft.firstChange};
    if (!draft.touch) {
        proposal.start = proposal.firstChange = throughEase(evidence, draft.firstChange, earliest);
    }
    // A cut has no ease; what follows it faintly is the encoder catching up.
    const bool eases = draft.broad && draft.lastMovement < draft.lastChange;
    proposal.end = eases ? throughEase(evidence, draft.lastChange, latest) : draft.lastChange;
    return proposal;
}

} // namespace framelens::vision::scenes
