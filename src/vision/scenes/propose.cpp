#include "src/vision/scenes/propose.h"

#include "src/vision/scenes/confidence.h"
#include "src/vision/scenes/edges.h"
#include "src/vision/scenes/grouping.h"

namespace framelens::vision {
namespace scenes {
namespace {

std::vector<Proposal> proposalsFrom(const Evidence& evidence, const std::vector<Draft>& drafts) {
    std::vector<Proposal> proposals;
    for (auto draft = drafts.begin(); draft != drafts.end(); ++draft) {
        if (neverSettles(evidence, *draft)) {
            continue;
        }
        const auto next = std::next(draft);
        Proposal proposal =
            placeEdges(evidence, *draft, proposals.empty() ? 0 : proposals.back().end,
                       next == drafts.end() ? evidence.stage.lastFrame() : next->start());
        // A lone cut shows when something ended, but not when it was asked for.
        if (proposal.start < proposal.end) {
            judge(evidence, *draft, proposal);
            proposals.push_back(std::move(proposal));
        }
    }
    return proposals;
}

std::string whyNone(const Evidence& evidence, const std::vector<Draft>& drafts) {
    if (!drafts.empty() && neverSettles(evidence, drafts.back())) {
        return "The picture never settles, so there is no telling where a scene ends.";
    }
    if (evidence.activity.shaky) {
        return "The picture shakes too much to tell where a scene starts and ends.";
    }
    if (!drafts.empty()) {
        return "The screen changes in a single frame with no touch before it, so there is no "
               "telling where the scene starts.";
    }
    if (!evidence.restless.empty()) {
        return "Nothing happens but in areas that never settle.";
    }
    return "Nothing on the screen changes enough to be a tap or a launch.";
}

/// Where touches are drawn, a change without one still belongs to the touch before it.
void dropDoubtsAboutEnds(std::vector<Draft>& drafts) {
    for (Draft& draft : drafts) {
        if (draft.touch && draft.touch->dot) {
            draft.doubtfulPause = {};
            draft.strayChangeAfter.reset();
        }
    }
}

Findings search(Stage stage, bool endsAreGiven, const Task& task) {
    constexpr double measuringShare = 0.8;
    const Activity activity = measureActivity(stage, task.part(0, measuringShare));
    stage.narrowTo(findDisplay(stage, activity));
    std::vector<Track> tracks = followPatches(stage, activity);
    const std::vector<RestlessArea> restless = markRestless(stage, activity, tracks);
    Events events = findEvents(stage, activity, tracks);
    const Screens screens(stage, events.changes, task.part(measuringShare, 1));
    screens.dropIdleMovements(stage, events.changes);
    const Evidence evidence{stage, activity, restless, events, screens};
    std::vector<Draft> drafts = groupIntoScenes(evidence);
    if (endsAreGiven) {
        dropDoubtsAboutEnds(drafts);
    }

    Findings findings{.proposals = proposalsFrom(evidence, drafts)};
    for (const RestlessArea& area : restless) {
        findings.restless.push_back(stage.areaOf(area.box.grown(1)));
    }
    if (findings.proposals.empty()) {
        findings.whyNone = whyNone(evidence, drafts);
    }
    task.report(1);
    return findings;
}

} // namespace

Findings proposeStarts(const Recording& recording, const Task& task) {
    return search(Stage(recording), true, task);
}

} // namespace scenes

Findings proposeScenes(const Recording& recording, const Task& task) {
    return scenes::search(scenes::Stage(recording), false, task);
}

} // namespace framelens::vision
