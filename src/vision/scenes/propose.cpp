#include "framelens/vision/scene_search.h"
#include "framelens/vision/trace.h"

#include <algorithm>

namespace framelens::vision {

Findings proposeScenes(const Recording& recording, const Task& task) {
    constexpr int plainStep = 8;
    constexpr int fewestCells = 4;
    constexpr double longestPauseSeconds = 1.5;

    Findings findings;
    TraceReader reader(recording.trace);
    const auto counts = cellsThatCount(reader.glimpse().size, recording.areas);
    const std::vector<Nanos>& times = recording.index.times;
    reader.next();
    for (auto before = reader.glimpse().luma; reader.next(); before = reader.glimpse().luma) {
        task.checkpoint();
        const auto changed = std::ranges::count_if(reader.changedCells(), [&](int cell) {
            return counts[cell] != 0 &&
                   std::abs(reader.glimpse().luma[cell] - before[cell]) >= plainStep;
        });
        if (changed < fewestCells) {
            continue;
        }
        const FrameNumber frame = reader.frame();
        if (findings.proposals.empty() ||
            toSeconds(times.at(frame) - times[findings.proposals.back().end]) *
                    recording.timeScale >
                longestPauseSeconds) {
            findings.proposals.push_back({frame, frame, frame, 0.5, "No touch was looked for."});
        }
        findings.proposals.back().end = frame;
    }
    std::erase_if(findings.proposals, [](const Proposal& it) { return it.start == it.end; });
    if (findings.proposals.empty()) {
        findings.whyNone = "Nothing on the screen changes enough to be a tap or a launch.";
    }
    return findings;
}

} // namespace framelens::vision
