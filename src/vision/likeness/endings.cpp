#include "src/vision/likeness/endings.h"

#include "src/vision/scenes/propose.h"

#include <algorithm>

namespace framelens::vision {
namespace likeness {
namespace {

using namespace std::chrono_literals;

/// A screenshot and a video of one screen differ by their colour matrix and their scaling.
constexpr double closeMatch = 2;
constexpr double looseMatch = 6;
/// A change with no touch of its own may follow a splash screen that stood this long.
constexpr Nanos longestSplash = 4s;

/// The proposal that set off the change which ends at `end`; it begins at `earliest` or later.
std::optional<Proposal> causeOf(const Recording& recording, FrameNumber earliest, FrameNumber end,
                                const std::vector<Proposal>& general) {
    std::optional<Proposal> cause;
    for (const Proposal& proposal : general) {
        if (proposal.start < earliest || proposal.start > end) {
            continue;
        }
        const bool carriesOn = cause && cause->start < cause->firstChange &&
                               proposal.start == proposal.firstChange &&
                               timeBetween(recording, cause->end, proposal.start) <= longestSplash;
        if (carriesOn) {
            cause->end = proposal.end;
        } else {
            cause = proposal;
        }
    }
    return cause;
}

} // namespace

std::vector<Proposal> scenesEndingAt(const Recording& recording, const Curve& toEnd,
                                     double lastStep, const std::vector<Proposal>& general) {
    const auto [best, worst] = std::ranges::minmax(toEnd);
    if (best > looseMatch || best > worst / 2) {
        return {};
    }
    std::vector<bool> isNear;
    for (const double d : toEnd) {
        isNear.push_back(d <= best + std::min(best / 2 + 0.3, (worst - best) / 4));
    }

    std::vector<Proposal> found;
    for (const Stretch stretch : stretchesOf(isNear)) {
        const FrameNumber end = arrivalIn(toEnd, stretch, lastStep);
        const FrameNumber earliest = found.empty() ? 0 : found.back().end + 1;
        std::optional<Proposal> scene = causeOf(recording, earliest, end, general);
        if (!scene || end == 0) {
            continue;
        }
        scene->end = end;
        scene->firstChange = std::min(scene->firstChange, end);
        if (toEnd[end] > closeMatch) {
            doubt(*scene, 0.5, "The end only roughly matches the picture.");
        }
        found.push_back(*scene);
    }
    return found;
}

} // namespace likeness

Findings findEndingIn(const Recording& recording, const Picture& end, const Task& task) {
    using namespace likeness;
    if (!isSameShape(end.size, recording.index.size)) {
        return {.whyNone = "The picture has another shape than the video; use a whole screenshot."};
    }
    const Size size = glimpseSizeOf(recording);
    const Cells cells = resampled(glimpseOf(end), size);
    const Curve toEnd =
        curvesOf(recording, {&cells, 1}, maskOf(recording, size), task.part(0, 0.5)).front();

    Findings findings = scenes::proposeStarts(recording, task.part(0.5, 1));
    findings.proposals = scenesEndingAt(recording, toEnd, 0, findings.proposals);
    findings.whyNone = findings.proposals.empty() ? "No change ends in this picture." : "";
    return findings;
}

} // namespace framelens::vision
