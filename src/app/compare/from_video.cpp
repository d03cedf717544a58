#include "src/app/compare/from_video.h"

#include "framelens/app/reported.h"
#include "framelens/app/video_frames.h"
#include "framelens/core/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelens::app {
namespace {

bool hasLog(const Part& part) {
    return std::ranges::any_of(part.records, &SessionRecord::hasCapture);
}

bool hasVideoFrames(const Part& part) {
    return std::ranges::any_of(
        part.records, [](const SessionRecord* record) { return framesAreFromVideo(*record); });
}

} // namespace

bool comparesScenesAlone(std::span<const Side> sides) {
    bool isTimed = false;
    for (const Side& side : sides) {
        for (const Member& member : side.members) {
            const SessionRecord& record = member.record;
            const Choices& choices = record.annotations.choices;
            if (record.hasCapture || choices.profile || choices.targetFps) {
                return false;
            }
            isTimed = isTimed || !record.origin.reported.empty() ||
                      isTimedRecording(record.annotations.scenes, record.figures.metrics);
        }
    }
    return isTimed;
}

void dropFiguresFromVideo(Side& side) {
    for (Member& member : side.members) {
        if (SessionRecord& record = member.record; framesAreFromVideo(record)) {
            record.figures = {};
            addReportedSummary(record.figures.metrics, record.origin.reported);
        }
    }
}

void dropGuessedScenes(Side& side) {
    for (Member& member : side.members) {
        SessionRecord& record = member.record;
        if (framesAreFromVideo(record) &&
            !isTimedRecording(record.annotations.scenes, record.figures.metrics)) {
            std::erase_if(record.annotations.scenes,
                          [](const Scene& scene) { return scene.status == SceneStatus::Proposed; });
        }
    }
}

std::shared_ptr<const Side> withoutFiguresFromVideo(const std::shared_ptr<const Side>& side) {
    if (!side) {
        return nullptr;
    }
    auto copy = std::make_shared<Side>(*side);
    dropFiguresFromVideo(*copy);
    return copy;
}

std::vector<std::string> fromVideoWarnings(const Side& side) {
    Part whole{.name = side.name};
    for (const Member& member : side.members) {
        whole.records.push_back(&member.record);
    }
    std::vector warnings{unclearVideoWarning(whole, unclearVideoShare),
                         fromVideoWarning({}, whole)};
    std::erase(warnings, "");
    return warnings;
}

std::string fromVideoWarning(const Part& baseline, const Part& candidate) {
    for (const Part* part : {&baseline, &candidate}) {
        if (hasLog(*part) && hasVideoFrames(*part)) {
            return fmt::format("{} has frame logs, so the frame rates of its recordings without "
                               "one are left out.",
                               part->name);
        }
    }
    if (!hasVideoFrames(baseline) && !hasVideoFrames(candidate)) {
        return "";
    }
    if (!hasLog(baseline) && !hasLog(candidate)) {
        return "The frame rates are from video, and cannot exceed the recordings' own.";
    }
    return fmt::format("The frame rate of {} is from video and that of {} from a frame log. A "
                       "video shows no more frames than it records, and none that repeat the "
                       "picture, so it can read lower.",
                       hasLog(baseline) ? candidate.name : baseline.name,
                       hasLog(baseline) ? baseline.name : candidate.name);
}

std::string unclearVideoWarning(const Part& side, double leastShare) {
    const auto unclear = std::ranges::count_if(side.records, [&](const SessionRecord* record) {
        const auto found = record->figures.metrics.find(doubtfulFramesKey);
        return found != record->figures.metrics.end() && found->second >= leastShare;
    });
    if (unclear == 0) {
        return "";
    }
    return fmt::format("{} has {} that cannot clearly separate change from encoder noise, so its "
                       "frame rate may be wrong.",
                       side.name, countText(unclear, "recording"));
}

} // namespace framelens::app
