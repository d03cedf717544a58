#include "framelens/app/runs.h"

#include "framelens/app/version_order.h"
#include "framelens/core/scene_timing.h"
#include "framelens/core/text.h"

#include <algorithm>
#include <map>

namespace framelens::app {
namespace {

std::vector<const SessionSummary*> recordingsOf(std::span<const SessionSummary> sessions,
                                                const Labels& labels) {
    std::vector<const SessionSummary*> batch;
    for (const SessionSummary& session : sessions) {
        if (session.hasVideo && session.labels.app == labels.app &&
            session.labels.device == labels.device && session.labels.scenario == labels.scenario) {
            batch.push_back(&session);
        }
    }
    const VersionOrder order(sessions);
    std::ranges::stable_sort(batch, [&](const SessionSummary* a, const SessionSummary* b) {
        return a->labels.version != b->labels.version
                   ? order.placeOf(a->labels) < order.placeOf(b->labels)
                   : naturalLess(a->labels.name, b->labels.name);
    });
    return batch;
}

/// Lower is more in need of a look.
double reviewRank(const Run& run) {
    if (!run.scene) {
        return -1;
    }
    return isDecided(*run.scene) ? 2 : run.scene->confidence;
}

RunStatistics statisticsOfVersion(const std::string& version, std::span<const Run* const> runs) {
    RunStatistics statistics{.version = version};
    std::vector<Nanos> times;
    for (const Run* run : runs) {
        const std::optional<Scene>& scene = run->scene;
        if (!scene) {
            ++statistics.missing;
        } else if (scene->status == SceneStatus::Excluded) {
            ++statistics.excluded;
        } else if (scene->needsCheck()) {
            ++statistics.doubtful;
        } else {
            statistics.confirmed += scene->status == SceneStatus::Confirmed ? 1 : 0;
            times.push_back(scene->responseTime());
        }
    }
    if (const std::size_t count = times.size(); count > 0) {
        std::ranges::sort(times);
        statistics.count = static_cast<int>(count);
        statistics.median = (times[(count - 1) / 2] + times[count / 2]) / 2;
        statistics.p90 = times[(9 * count + 9) / 10 - 1];
        statistics.fastest = times.front();
        statistics.slowest = times.back();
    }
    return statistics;
}

} // namespace

std::vector<SessionId> batchOf(std::span<const SessionSummary> sessions, const Labels& labels) {
    const std::vector<const SessionSummary*> recordings = recordingsOf(sessions, labels);
    std::vector<SessionId> ids(recordings.size());
    std::ranges::transform(recordings, ids.begin(), &SessionSummary::id);
    return ids;
}

std::vector<Run> runsOf(std::span<const SessionSummary> sessions, const Labels& labels,
                        std::string_view baseName) {
    std::vector<Run> runs;
    for (const SessionSummary* session : recordingsOf(sessions, labels)) {
        const Run missing{session->id, session->labels.version, session->labels.name, std::nullopt};
        const std::size_t before = runs.size();
        for (const Scene& scene : session->scenes) {
            if (baseNameOf(scene.name) == baseName) {
                runs.emplace_back(missing).scene = scene;
            }
        }
        if (runs.size() == before) {
            runs.push_back(missing);
        }
    }
    return runs;
}

void sortForReview(std::vector<Run>& runs) {
    std::ranges::stable_sort(runs, {}, reviewRank);
}

std::vector<RunStatistics> statisticsOf(std::span<const Run> runs) {
    std::multimap<SessionId, const Run*> byImport;
    std::map<std::string, std::vector<const Run*>> byVersion;
    for (const Run& run : runs) {
        byImport.emplace(run.session, &run);
        byVersion[run.version].push_back(&run);
    }
    std::vector<std::string> versions;
    versions.reserve(runs.size());
    for (const auto& [id, run] : byImport) {
        versions.push_back(run->version);
    }
    std::vector<RunStatistics> statistics;
    for (const std::string& version : oldestFirst(versions)) {
        statistics.push_back(statisticsOfVersion(version, byVersion.at(version)));
    }
    return statistics;
}

} // namespace framelens::app
