#include "src/app/gate/obstacles.h"

#include "framelens/core/text.h"
#include "src/app/compare/from_video.h"
#include "src/app/compare/likeness.h"
#include "src/app/compare/words.h"
#include "src/app/compare/yardstick.h"
#include "src/app/score/load_runs.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelens::app {
namespace {

/// Of the baseline's length. A total shrinks with any loss; a rate needs most of the run.
constexpr double shortestForTotal = 0.8;
constexpr double shortestForRate = 0.5;
/// Of a video's changes, those that could be noise.
constexpr double mostlyUnclearShare = 0.5;

std::string sameRuns(const Part& baseline, const Part& candidate) {
    const auto isShared = [&](const SessionRecord* record) {
        return !record->fingerprint.empty() &&
               std::ranges::find(baseline.records, record->fingerprint,
                                 &SessionRecord::fingerprint) != baseline.records.end();
    };
    const auto shared = std::ranges::count_if(candidate.records, isShared);
    if (2 * shared < std::ssize(candidate.records)) {
        return "";
    }
    return fmt::format("The baseline holds {} of the candidate's {}, and a run cannot differ from "
                       "itself.",
                       shared, countText(candidate.records.size(), "run"));
}

std::string otherDevice(const Part& baseline, const Part& candidate) {
    const std::string& before = baseline.records.front()->annotations.labels.device;
    const std::string& after = candidate.records.front()->annotations.labels.device;
    if (before.empty() || after.empty() || asciiLower(before) == asciiLower(after)) {
        return "";
    }
    return fmt::format("The baseline ran on {} and the candidate on {}. If that is meant, add "
                       "across=devices to the rule.",
                       before, after);
}

/// A benchmark of a fixed number of frames may end sooner, and a marker may be what got faster.
std::string earlyEnd(const Rule& rule, const Trial& trial) {
    const bool isTotal = rule.quantity.growsWithLength;
    if (rule.quantity.better == metrics::Better::Neither ||
        (isTotal ? rule.limit.isRelative() : trial.subject.kind != Subject::Kind::Session)) {
        return "";
    }
    const double least = isTotal ? shortestForTotal : shortestForRate;
    const Evidence& before = trial.baseline;
    const Evidence& after = trial.candidate;
    if (!before.duration || !after.duration || *after.duration >= least * *before.duration ||
        (before.frames && after.frames && *after.frames >= least * *before.frames)) {
        return "";
    }
    return fmt::format("The candidate's runs last {} s against the baseline's {} s, so they may "
                       "have ended early.",
                       numberText(*after.duration, 1), numberText(*before.duration, 1));
}

} // namespace

std::string obstaclesTo(const Rule& rule, const Trial& trial, const Side& baseline,
                        const Side& candidate) {
    const bool isRelative = rule.limit.isRelative();
    const Part before = partOf(baseline, trial.baseline.runs);
    const Part after = partOf(candidate, trial.candidate.runs);
    std::string text = exclusionWarning(before, after, trial.subject);
    const auto add = [&](const std::string& obstacle) { appendPart(text, " ", obstacle); };
    if (text.empty()) { // Excluded time shortens a run too.
        add(earlyEnd(rule, trial));
    }
    if (rule.quantity.ofScene && isNumberedScene(trial.subject.name)) {
        add(numberingWarning(isRelative ? before : Part{}, after));
    }
    if (!rule.quantity.ofScene && !rule.quantity.ofCounter) {
        add(isRelative ? unclearVideoWarning(before, mostlyUnclearShare) : "");
        add(unclearVideoWarning(after, mostlyUnclearShare));
    }
    add(unlikePartsText({trial.subject, rule.quantity, isRelative ? trial.baseline.runs : Runs{},
                         trial.candidate.runs},
                        baseline, candidate));
    if (isRelative && !before.records.empty() && !after.records.empty()) {
        add(sameRuns(before, after));
        add(rule.acrossDevices ? "" : otherDevice(before, after));
        add(rule.quantity.countsRefreshes ? rateWarning(before, after) : "");
        add(yardstickWarning(after, before, trial.subject, rule.quantity));
    }
    return text;
}

} // namespace framelens::app
