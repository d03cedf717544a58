#include "framelens/app/compare.h"
#include "framelens/app/video_frames.h"
#include "framelens/metrics/reported.h"
#include "src/app/compare/counters.h"
#include "src/app/compare/groups.h"
#include "src/app/compare/reported_runs.h"
#include "src/app/score/load_runs.h"

#include <algorithm>
#include <map>
#include <set>

namespace framelens::app {
namespace {

using metrics::Quantity;

bool holdsSeveral(const Side& side, std::string Labels::* label) {
    return std::ranges::any_of(side.members, [&](const Member& member) {
        return member.record.annotations.labels.*label !=
               side.members.front().record.annotations.labels.*label;
    });
}

std::optional<double> valueIn(const SummaryMetrics& values, const Quantity& quantity) {
    const auto found = values.find(quantity.key);
    return found != values.end() && std::isfinite(found->second) ? std::optional(found->second)
                                                                 : std::nullopt;
}

std::optional<double> valueIn(const Scene& scene, const Quantity& quantity) {
    return quantity.key == metrics::responseKey ? std::optional(toMillis(scene.responseTime()))
                                                : std::nullopt;
}

void addSession(Runs& runs, std::size_t member, const SessionRecord& record,
                const Quantity& quantity) {
    if (const auto value = valueIn(record.figures.metrics, quantity)) {
        runs.values.push_back({.member = member, .value = *value});
    } else if (record.hasCapture || framesAreFromVideo(record)) {
        ++runs.missing;
    }
}

/// Repeats in one session share its heat, its caches and its background load. Counting them as
/// runs would pass off a difference between two sessions as one between two versions.
void addMarker(Runs& runs, std::size_t member, const SessionRecord& record, const std::string& name,
               const Quantity& quantity) {
    Runs repeats;
    for (const auto& [marker, values] : record.figures.markers) {
        const auto value = marker.name == name ? valueIn(values, quantity) : std::nullopt;
        if (value && marker.excluded) {
            ++repeats.excluded;
        } else if (value) {
            repeats.values.push_back({.member = member, .value = *value, .range = marker.range});
        }
    }
    if (const RunValue* typical = repeats.typical()) {
        runs.values.emplace_back(*typical).value = metrics::median(repeats.numbers());
    } else if (repeats.excluded > 0) {
        ++runs.excluded;
    } else if (record.hasCapture || framesAreFromVideo(record)) {
        ++runs.missing;
    }
}

void addScenes(Runs& runs, std::size_t member, const SessionRecord& record, const std::string& name,
               const Quantity& quantity) {
    bool found = false;
    for (const Scene& scene : record.annotations.scenes) {
        const auto value = baseNameOf(scene.name) == name ? valueIn(scene, quantity) : std::nullopt;
        if (!value) {
            continue;
        }
        found = true;
        if (scene.status == SceneStatus::Excluded) {
            ++runs.excluded;
        } else if (scene.needsCheck()) {
            ++runs.doubtful;
        } else {
            runs.values.push_back({.member = member, .value = *value, .scene = scene});
        }
    }
    runs.missing += !found && record.hasVideo ? 1 : 0;
}

void addLoads(Runs& runs, std::size_t member, const SessionRecord& record, const std::string& name,
              const Quantity& quantity) {
    const std::vector<LoadRun> found = loadRunsOf(record, name);
    for (const LoadRun& run : found) {
        const SceneLoad* load = loadIn(record, run.span);
        const auto value = load != nullptr ? valueIn(load->metrics, quantity) : std::nullopt;
        if (run.status != LoadRun::Status::Counts) {
            ++(run.status == LoadRun::Status::Excluded ? runs.excluded : runs.doubtful);
        } else if (value) {
            runs.values.push_back(
                {.member = member,
                 .value = *value,
                 .scene = run.scene != nullptr ? std::optional(*run.scene) : std::nullopt});
        } else {
            ++runs.missing;
        }
    }
    runs.missing += found.empty() && (record.hasVideo || name == filmstripLoadName) ? 1 : 0;
}

Runs runsIn(const Side& side, std::span<const std::size_t> members, const Subject& subject,
            const Quantity& quantity) {
    const bool hasLogs = std::ranges::any_of(
        members, [&](std::size_t member) { return side.members[member].record.hasCapture; });
    Runs runs;
    for (const std::size_t member : members) {
        const SessionRecord& record = side.members[member].record;
        if (hasLogs && !quantity.ofScene && framesAreFromVideo(record)) {
            continue; // Rates from video and from logs are never pooled.
        }
        // Nothing says what a failed run would have been named, so it is missing under each name.
        if (quantity.ofScene ? metrics::isReported(quantity) : record.hasCapture) {
            runs.missing += record.origin.failedRuns;
        }
        switch (subject.kind) {
        case Subject::Kind::Session:
            addSession(runs, member, record, quantity);
            break;
        case Subject::Kind::Marker:
            addMarker(runs, member, record, subject.name, quantity);
            break;
        case Subject::Kind::Scene:
            const auto add = metrics::isReported(quantity) ? addReportedRuns
                             : quantity.ofLoad             ? addLoads
                                                           : addScenes;
            add(runs, member, record, subject.name, quantity);
            break;
        }
    }
    return runs;
}

std::set<Subject> subjectsOf(const Group& group, const Side& baseline, const Side& candidate) {
    std::set<Subject> subjects{group.subject};
    const auto add = [&](Subject::Kind kind, std::string_view name) {
        subjects.insert({kind, std::string(name), group.subject.scenario, group.subject.device});
    };
    const auto addAll = [&](const Side& side, std::span<const std::size_t> members) {
        for (const std::size_t member : members) {
            const SessionRecord& record = side.members[member].record;
            for (const MarkerFigures& figures : record.figures.markers) {
                // Nothing says that two markers without a name show the same thing.
                if (!figures.marker.name.empty()) {
                    add(Subject::Kind::Marker, figures.marker.name);
                }
            }
            for (const LoadRun& run : loadRunsOf(record)) {
                add(Subject::Kind::Scene, baseNameOf(run.span.name));
            }
            for (const ReportedRun& run : record.origin.reported) {
                add(Subject::Kind::Scene, run.name);
            }
        }
    };
    addAll(baseline, group.baseline);
    addAll(candidate, group.candidate);
    return subjects;
}

bool hasRun(const Runs& runs) {
    return !runs.values.empty() || runs.doubtful > 0 || runs.excluded > 0;
}

} // namespace

std::vector<double> Runs::numbers() const {
    std::vector<double> numbers(values.size());
    std::ranges::transform(values, numbers.begin(), &RunValue::value);
    return numbers;
}

const RunValue* Runs::typical() const {
    if (values.empty()) {
        return nullptr;
    }
    std::vector<double> sorted = numbers();
    std::ranges::sort(sorted);
    return &*std::ranges::find(values, sorted[(sorted.size() - 1) / 2], &RunValue::value);
}

std::vector<Group> groupsOf(const Side& baseline, const Side& candidate) {
    const auto splitsBy = [&](std::string Labels::* label) {
        return holdsSeveral(baseline, label) || holdsSeveral(candidate, label);
    };
    const bool byScenario = splitsBy(&Labels::scenario);
    const bool byDevice = splitsBy(&Labels::device);

    std::map<Subject, Group> found;
    const auto place = [&](const Side& side, std::vector<std::size_t> Group::* members) {
        for (std::size_t member = 0; member < side.members.size(); ++member) {
            const Labels& labels = side.members[member].record.annotations.labels;
            const Subject subject{.scenario = byScenario ? labels.scenario : "",
                                  .device = byDevice ? labels.device : ""};
            Group& group = found.try_emplace(subject, Group{.subject = subject}).first->second;
            (group.*members).push_back(member);
        }
    };
    place(baseline, &Group::baseline);
    place(candidate, &Group::candidate);

    std::vector<Group> groups;
    groups.reserve(found.size());
    for (auto& [subject, group] : found) {
        groups.push_back(std::move(group));
    }
    return groups;
}

std::vector<Measured> pairRuns(const Side& baseline, const Side& candidate) {
    std::vector<Quantity> quantities = metrics::quantities();
    std::ranges::move(otherReportedQuantities(baseline, candidate), std::back_inserter(quantities));
    std::ranges::move(counterQuantities(baseline, candidate), std::back_inserter(quantities));
    std::vector<Measured> paired;
    for (const Group& group : groupsOf(baseline, candidate)) {
        for (const Subject& subject : subjectsOf(group, baseline, candidate)) {
            for (const Quantity& quantity : quantities) {
                if (quantity.ofScene != (subject.kind == Subject::Kind::Scene)) {
                    continue;
                }
                Measured measured{subject, quantity,
                                  runsIn(baseline, group.baseline, subject, quantity),
                                  runsIn(candidate, group.candidate, subject, quantity)};
                if (hasRun(measured.baseline) || hasRun(measured.candidate)) {
                    paired.push_back(std::move(measured));
                }
            }
        }
    }
    return paired;
}

} // namespace framelens::app
