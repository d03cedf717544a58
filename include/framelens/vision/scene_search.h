#pragma once

#include "framelens/core/task.h"
#include "framelens/core/video.h"

#include <span>
#include <string>
#include <vector>

// Finds taps and launches from a video's trace, without decoding it again.
namespace framelens::vision {

struct Recording {
    const VideoIndex& index; ///< Verified: the trace has one entry for each of its frames.
    const Bytes& trace;
    std::span<const Area> areas;
    double timeScale = 1; ///< Real time over video time; stillness is judged in real time.
};

struct Proposal {
    FrameNumber start = 0;       ///< The first sign of the touch, else the first change.
    FrameNumber firstChange = 0; ///< The first reaction beyond the touch dot or pressed look.
    FrameNumber end = 0;         ///< The content is fully shown.
    double confidence = 0;       ///< From 0 to 1.
    std::string reason;          ///< A short sentence; given whenever it is under highConfidence.
};

struct Findings {
    std::vector<Proposal> proposals; ///< In order; each starts no earlier than the last ends.
    std::vector<Area> restless;      ///< Parts that never settle, and are not ignored.
    std::string whyNone;             ///< A sentence, when there is no proposal.
};

/// Every tap and launch.
Findings proposeScenes(const Recording& recording, const Task& task = {});

/// Every repeat in `recording` of the scene between two frames of `example`, which may be the
/// same video; the example itself is then among them.
Findings findLike(const Recording& recording, const Recording& example, FrameNumber start,
                  FrameNumber end, const Task& task = {});

/// Every scene that ends in this picture, which may be of any size.
Findings findEndingIn(const Recording& recording, const Picture& end, const Task& task = {});

} // namespace framelens::vision
