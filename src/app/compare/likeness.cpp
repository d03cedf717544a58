#include "src/app/compare/likeness.h"

#include "framelens/core/text.h"
#include "src/app/compare/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace framelens::app {
namespace {

/// Of a side's runs. One interrupted run in ten does not move a median.
constexpr double unlikeRunShare = 0.25;
/// Of a run's time, against a side that excludes some time and one that excludes none.
constexpr double unlikeTimeShare = 0.1;
constexpr double noticeableTimeShare = 0.01;

struct Exclusions {
    struct Use {
        int runs = 0;
        int excluding = 0;

        double share() const { return static_cast<double>(excluding) / runs; }
    };
    std::map<std::string, Use> byName;
    double timeShare = 0; ///< The median of the runs.
};

double secondsShared(const TimeRange& a, const TimeRange& b) {
    return std::max(0.0, toMillis(std::min(a.end, b.end) - std::max(a.start, b.start)) / 1000);
}

/// How much of `range` lies in the subject.
double secondsIn(const TimeRange& range, const SessionRecord& record, const Subject& subject) {
    if (subject.kind == Subject::Kind::Session) {
        return secondsShared(range, range);
    }
    double seconds = 0;
    for (const auto& [marker, values] : record.figures.markers) {
        if (marker.name == subject.name && !marker.excluded) {
            seconds += secondsShared(range, marker.range);
        }
    }
    return seconds;
}

double excludedShare(const SessionRecord& record, const Subject& subject) {
    double excluded = 0;
    double whole = 0;
    Nanos reached = Nanos::min(); // Markers are sorted, and may overlap.
    for (const auto& [marker, values] : record.figures.markers) {
        if (marker.excluded) {
            TimeRange fresh = marker.range;
            fresh.start = std::max(fresh.start, reached);
            excluded += secondsIn(fresh, record, subject);
            reached = std::max(reached, fresh.end);
        } else if (marker.name == subject.name) {
            whole += secondsShared(marker.range, marker.range);
        }
    }
    if (subject.kind == Subject::Kind::Session) {
        const auto duration = record.figures.metrics.find("duration_s");
        whole = excluded + (duration != record.figures.metrics.end() ? duration->second : 0);
    }
    return whole > 0 ? excluded / whole : 0;
}

Exclusions exclusionsOf(const Part& part, const Subject& subject) {
    Exclusions found;
    std::vector<double> shares;
    for (const SessionRecord* record : part.records) {
        std::map<std::string, bool> isExcluded;
        for (const auto& [marker, values] : record->figures.markers) {
            if (!marker.name.empty() && secondsIn(marker.range, *record, subject) > 0) {
                isExcluded[marker.name] |= marker.excluded;
            }
        }
        for (const auto& [name, excluded] : isExcluded) {
            ++found.byName[name].runs;
            found.byName[name].excluding += excluded ? 1 : 0;
        }
        if (record->figures.conditions || record->hasCapture) {
            shares.push_back(excludedShare(*record, subject));
        }
    }
    found.timeShare = shares.empty() ? 0 : metrics::median(shares);
    return found;
}

} // namespace

double typicalValue(const Part& part, const Subject& subject, metrics::Metric metric) {
    std::vector<double> found;
    const auto add = [&](const SummaryMetrics& values) {
        if (const auto value = values.find(metrics::infoOf(metric).key); value != values.end()) {
            found.push_back(value->second);
        }
    };
    for (const SessionRecord* record : part.records) {
        if (subject.kind == Subject::Kind::Session) {
            add(record->figures.metrics);
            continue;
        }
        for (const auto& [marker, values] : record->figures.markers) {
            if (marker.name == subject.name && !marker.excluded) {
                add(values);
            }
        }
    }
    return found.empty() ? 0 : metrics::median(found);
}

std::string exclusionWarning(const Part& baseline, const Part& candidate, const Subject& subject) {
    if (subject.kind == Subject::Kind::Scene || baseline.records.empty() ||
        candidate.records.empty()) {
        return "";
    }
    const Exclusions before = exclusionsOf(baseline, subject);
    const Exclusions after = exclusionsOf(candidate, subject);
    std::string how;
    for (const auto& [name, use] : before.byName) {
        const auto other = after.byName.find(name);
        if (other != after.byName.end() &&
            std::abs(use.share() - other->second.share()) >= unlikeRunShare) {
            appendPart(how, "; ",
                       fmt::format("{} in {} of {} of {} and {} of {} of {}", name, use.excluding,
                                   countText(use.runs, "run"), baseline.name,
                                   other->second.excluding, other->second.runs, candidate.name));
        }
    }
    const double tolerance =
        std::min(before.timeShare, after.timeShare) > 0 ? unlikeTimeShare : noticeableTimeShare;
    if (how.empty() && std::abs(before.timeShare - after.timeShare) > tolerance) {
        how = fmt::format("{}% of the time in {}; {}% in {}", numberText(100 * before.timeShare, 0),
                          baseline.name, numberText(100 * after.timeShare, 0), candidate.name);
    }
    return how.empty() ? ""
                       : fmt::format("The sides exclude different ranges ({}), so they are not "
                                     "like for like. Exclude the same on both.",
                                     how);
}

bool isNumberedScene(std::string_view name) {
    constexpr std::string_view prefix = "Scene ";
    return name.starts_with(prefix) && name.size() > prefix.size() &&
           name.find_first_not_of("0123456789", prefix.size()) == std::string_view::npos;
}

std::string numberingWarning(const Part& baseline, const Part& candidate) {
    std::set<std::ptrdiff_t> counts;
    for (const Part* part : {&baseline, &candidate}) {
        for (const SessionRecord* record : part->records) {
            counts.insert(
                std::ranges::count_if(record->annotations.scenes, isNumberedScene, &Scene::name));
        }
    }
    counts.erase(0);
    if (counts.size() < 2) {
        return "";
    }
    return fmt::format("The recordings hold from {} to {} automatically named scenes, which pair "
                       "by number alone and may show different things. Name the scenes, or find "
                       "them by an example or an end image.",
                       *counts.begin(), *counts.rbegin());
}

} // namespace framelens::app
