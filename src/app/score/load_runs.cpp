#include "src/app/score/load_runs.h"

#include "framelens/app/query.h"
#include "framelens/app/side_loads.h"
#include "framelens/metrics/load_quantities.h"

#include <algorithm>
#include <set>

namespace framelens::app {
namespace {

LoadRun::Status statusOf(const Scene& scene) {
    if (scene.status == SceneStatus::Excluded) {
        return LoadRun::Status::Excluded;
    }
    return scene.needsCheck() ? LoadRun::Status::Doubtful : LoadRun::Status::Counts;
}

/// The list does not count screenshots, so this asks whether there would be a run with some.
bool mayHaveRun(const SessionSummary& summary) {
    return !summary.scenes.empty() ||
           !loadSpansOf(SessionRecord{.origin = {.format = summary.format},
                                      .hasCapture = summary.hasCapture,
                                      .hasVideo = summary.hasVideo,
                                      .screenshots = 2})
                .empty();
}

} // namespace

std::vector<LoadRun> loadRunsOf(const SessionRecord& record,
                                std::optional<std::string_view> baseName) {
    std::vector<LoadRun> runs;
    for (const Scene& scene : record.annotations.scenes) {
        if (!baseName || baseNameOf(scene.name) == *baseName) {
            runs.push_back(
                {{scene.name, scene.startFrame, scene.endFrame}, statusOf(scene), &scene});
        }
    }
    if (record.annotations.scenes.empty()) {
        for (LoadSpan& span : loadSpansOf(record)) {
            if (!baseName || span.name == *baseName) {
                runs.push_back({std::move(span)});
            }
        }
    }
    return runs;
}

const SceneLoad* loadIn(const SessionRecord& record, const LoadSpan& span) {
    return record.loads.empty() ? nullptr : currentLoad(record.loads, record.annotations, span);
}

std::vector<LoadSpan> unmeasuredSpans(const SessionRecord& record) {
    std::vector<LoadSpan> spans;
    for (LoadRun& run : loadRunsOf(record)) {
        if (run.status == LoadRun::Status::Counts && loadIn(record, run.span) == nullptr) {
            spans.push_back(std::move(run.span));
        }
    }
    return spans;
}

std::vector<RunLoad> measuredRuns(const Side& side) {
    std::vector<RunLoad> measured;
    for (std::size_t member = 0; member < side.members.size(); ++member) {
        const SessionRecord& record = side.members[member].record;
        for (LoadRun& run : loadRunsOf(record)) {
            const SceneLoad* load = loadIn(record, run.span);
            if (run.status == LoadRun::Status::Counts && load != nullptr &&
                load->metrics.contains(metrics::speedIndexKey)) {
                measured.push_back({member, std::move(run.span), load});
            }
        }
    }
    return measured;
}

Side sessionsWithLoads(const store::Library& library, const std::string& query) {
    const std::vector<SessionSummary> sessions = library.list();
    std::set<SessionId> matching;
    if (!query.empty()) {
        const std::vector<SessionId> ids = requireMatches(sessions, query);
        matching.insert(ids.begin(), ids.end());
    }
    std::vector<SessionId> ids;
    for (const SessionSummary& summary : sessions) {
        if ((query.empty() || matching.contains(summary.id)) && mayHaveRun(summary)) {
            ids.push_back(summary.id);
        }
    }
    Side side;
    for (SessionRecord& record : library.records(ids)) {
        side.members.push_back({std::move(record)});
    }
    return side;
}

std::vector<RunLoad> loadsOf(const Side& side, const Runs& runs) {
    std::vector<RunLoad> loads;
    for (const RunValue& run : runs.values) {
        const SessionRecord& record = side.members.at(run.member).record;
        std::optional<LoadSpan> span;
        if (run.scene) {
            span = {run.scene->name, run.scene->startFrame, run.scene->endFrame};
        } else if (const auto whole = loadRunsOf(record);
                   !whole.empty() && whole.front().scene == nullptr) {
            span = whole.front().span;
        }
        if (const SceneLoad* load = span ? loadIn(record, *span) : nullptr) {
            loads.push_back({run.member, std::move(*span), load});
        }
    }
    return loads;
}

const RunLoad* typicalLoad(std::span<const RunLoad> loads) {
    std::vector<std::pair<double, const RunLoad*>> sorted;
    for (const RunLoad& run : loads) {
        const SummaryMetrics& values = run.load->metrics;
        if (const auto found = values.find(metrics::speedIndexKey); found != values.end()) {
            sorted.emplace_back(found->second, &run);
        }
    }
    std::ranges::sort(sorted);
    return sorted.empty() ? nullptr : sorted[(sorted.size() - 1) / 2].second;
}

std::string unlikePartsText(const Measured& row, const Side& baseline, const Side& candidate) {
    if (row.quantity.key != metrics::partialScoreKey) {
        return "";
    }
    std::set<std::vector<std::string>> kinds;
    for (const auto& loads : {loadsOf(baseline, row.baseline), loadsOf(candidate, row.candidate)}) {
        for (const RunLoad& run : loads) {
            std::vector<std::string> keys;
            for (const ScorePart& part : scoreParts()) {
                if (run.load->metrics.contains(pointsKey(part.key))) {
                    keys.push_back(part.key);
                }
            }
            kinds.insert(std::move(keys));
        }
    }
    if (kinds.size() < 2) {
        return "";
    }
    return "The runs' partial scores are of different parts (" + partsText(*kinds.begin()) + "; " +
           partsText(*kinds.rbegin()) + "), so they do not compare.";
}

} // namespace framelens::app
