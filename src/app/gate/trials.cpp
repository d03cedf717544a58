#include "src/app/gate/trials.h"

#include "framelens/app/video_frames.h"
#include "framelens/core/text.h"
#include "framelens/metrics/load_quantities.h"
#include "framelens/metrics/reported.h"
#include "src/app/counter_coverage.h"
#include "src/app/file_side.h"
#include "src/app/gate/obstacles.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace framelens::app {
namespace {

using Key = std::pair<std::string, std::string>;

constexpr std::size_t mostNamesListed = 12;

Key keyOf(const Member& member) {
    const Labels& labels = member.record.annotations.labels;
    return {labels.scenario, labels.device};
}

bool isOfOneSetting(const Side& side) {
    return !side.members.empty() && std::ranges::all_of(side.members, [&](const Member& member) {
        return keyOf(member) == keyOf(side.members.front());
    });
}

/// Without what typing changes: ASCII case, and an apostrophe that an editor has curled.
std::string folded(std::string_view name) {
    constexpr std::string_view curled = "’";
    std::string text = asciiLower(name);
    for (std::size_t at = text.find(curled); at != std::string::npos; at = text.find(curled, at)) {
        text.replace(at, curled.size(), "'");
    }
    return text;
}

bool admits(const std::optional<std::string>& wanted, std::string_view name) {
    return !wanted || folded(*wanted) == folded(name);
}

Subject::Kind kindOf(const Rule& rule) {
    if (rule.quantity.ofScene) {
        return Subject::Kind::Scene;
    }
    return rule.name ? Subject::Kind::Marker : Subject::Kind::Session;
}

/// A video beside a capture is there to be looked at; one by itself is there to be timed.
bool isMeantFor(const Side& side, const Rule& rule) {
    return std::ranges::any_of(side.members, [&](const Member& member) {
        const SessionRecord& record = member.record;
        if (metrics::isReported(rule.quantity)) {
            return !record.origin.reported.empty();
        }
        if (rule.quantity.ofLoad && !loadSpansOf(record).empty()) {
            return true;
        }
        return rule.quantity.ofScene ? record.hasVideo && !record.hasCapture
                                     : record.hasCapture || framesAreFromVideo(record);
    });
}

/// A scene that lacks one load metric, or was not measured at all, is judged for lacking it.
bool concerns(const Rule& rule, const metrics::Quantity& measured) {
    return measured.key == rule.quantity.key ||
           (rule.quantity.ofLoad && (measured.ofLoad || measured.key == metrics::responseKey));
}

void addConditions(Evidence& evidence, const Side& side, const metrics::Quantity& quantity) {
    for (const RunValue& run : evidence.runs.values) {
        const auto& conditions = side.members.at(run.member).record.figures.conditions;
        if (conditions && !quantity.ofScene) {
            evidence.leastCaptured = std::min(evidence.leastCaptured, conditions->capturedShare);
        }
    }
}

void addCounterCoverage(Evidence& evidence, const Side& side, const Subject& subject,
                        const metrics::Quantity& quantity) {
    const auto add = [&](const SummaryMetrics& values) {
        evidence.leastCovered =
            std::min(evidence.leastCovered, coveredShareOf(values, quantity.key));
    };
    for (const RunValue& run : evidence.runs.values) {
        const Figures& figures = side.members.at(run.member).record.figures;
        if (subject.kind == Subject::Kind::Session) {
            add(figures.metrics);
            continue;
        }
        for (const auto& [marker, values] : figures.markers) {
            if (marker.name == subject.name && !marker.excluded) {
                add(values);
            }
        }
    }
}

/// Runs that left only pictures, or only the log that others have beside their frames.
int uncapturedRuns(const Side& side, const Rule& rule) {
    const bool logsGoWithFrames = std::ranges::any_of(side.members, [](const Member& member) {
        return member.record.hasCapture && !member.record.origin.reported.empty();
    });
    const bool hasLogs = std::ranges::any_of(
        side.members, [](const Member& member) { return member.record.hasCapture; });
    return static_cast<int>(std::ranges::count_if(side.members, [&](const Member& member) {
        const SessionRecord& record = member.record;
        return !rule.quantity.ofScene && !record.hasCapture &&
               (hasLogs || !framesAreFromVideo(record)) &&
               (record.hasVideo || record.origin.reported.empty() ||
                (logsGoWithFrames && record.origin.format == "logcat"));
    }));
}

std::string absence(std::string_view kind, const std::string& wanted,
                    const std::set<std::string>& names) {
    std::string list;
    std::size_t listed = 0;
    for (const std::string& name : names) {
        if (!name.empty() && ++listed <= mostNamesListed) {
            addToList(list, fmt::format("\"{}\"", name));
        }
    }
    return fmt::format("No run has the {} \"{}\".", kind, wanted) +
           (list.empty() ? ""
                         : fmt::format(" There {} {}{}.", listed == 1 ? "is" : "are", list,
                                       listed > mostNamesListed ? " and more" : ""));
}

} // namespace

std::optional<double> medianOf(const Runs& runs) {
    return runs.values.empty() ? std::nullopt : std::optional(metrics::median(runs.numbers()));
}

Trials::Trials(const Side& baseline, const Side& candidate)
    : m_emptyBaselineRuns(emptyRunsOf(baseline)), m_emptyCandidateRuns(emptyRunsOf(candidate)) {
    const bool pairsAnyway = isOfOneSetting(baseline) && isOfOneSetting(candidate);
    std::map<Key, Setting> settings;
    for (const Member& member : candidate.members) {
        settings[keyOf(member)].candidate.members.push_back(member);
    }
    for (const Member& member : baseline.members) {
        const Key key = keyOf(pairsAnyway ? candidate.members.front() : member);
        settings[key].baseline.members.push_back(member);
    }
    for (auto& [key, setting] : settings) {
        std::tie(setting.scenario, setting.device) = key;
        setting.baseline.name = baseline.name;
        setting.candidate.name = candidate.name;
        setting.measured = pairRuns(setting.baseline, setting.candidate);
        m_settings.push_back(std::move(setting));
    }
}

std::vector<Trial> Trials::of(const Rule& rule) const {
    std::map<std::string, std::set<std::string>> namesByScenario;
    for (const Setting& setting : m_settings) {
        for (const Measured& measured : setting.measured) {
            if (concerns(rule, measured.quantity) && measured.subject.kind == kindOf(rule) &&
                admits(rule.name, measured.subject.name)) {
                namesByScenario[setting.scenario].insert(measured.subject.name);
            }
        }
    }
    std::vector<Trial> trials;
    for (const Setting& setting : m_settings) {
        if (!admits(rule.scenario, setting.scenario) || !admits(rule.device, setting.device)) {
            continue;
        }
        const std::set<std::string>& names = namesByScenario[setting.scenario];
        for (const std::string& name : names) {
            trials.push_back(trialOf(setting, rule, name));
        }
        if (names.empty() && !rule.name && isMeantFor(setting.candidate, rule)) {
            trials.push_back(trialOf(setting, rule, {}));
        }
    }
    return trials;
}

Trial Trials::trialOf(const Setting& setting, const Rule& rule, const std::string& name) const {
    Trial trial{.subject = {kindOf(rule), name, setting.scenario, setting.device}};
    for (const Measured& measured : setting.measured) {
        if (measured.subject.kind != kindOf(rule) || measured.subject.name != name) {
            continue;
        }
        if (rule.quantity.ofLoad && measured.quantity.key == metrics::speedIndexKey) {
            trial.loads = loadsOf(setting.candidate, measured.candidate);
        }
        if (measured.quantity.key == rule.quantity.key) {
            trial.baseline.runs = measured.baseline;
            trial.candidate.runs = measured.candidate;
        } else if (measured.quantity.key == "duration_s") {
            trial.baseline.duration = medianOf(measured.baseline);
            trial.candidate.duration = medianOf(measured.candidate);
        } else if (measured.quantity.key == "frames") {
            trial.baseline.frames = medianOf(measured.baseline);
            trial.candidate.frames = medianOf(measured.candidate);
        }
    }
    addConditions(trial.baseline, setting.baseline, rule.quantity);
    addConditions(trial.candidate, setting.candidate, rule.quantity);
    addCounterCoverage(trial.baseline, setting.baseline, trial.subject, rule.quantity);
    addCounterCoverage(trial.candidate, setting.candidate, trial.subject, rule.quantity);
    trial.baseline.runs.missing += m_emptyBaselineRuns + uncapturedRuns(setting.baseline, rule);
    trial.candidate.runs.missing += m_emptyCandidateRuns + uncapturedRuns(setting.candidate, rule);
    trial.obstacles = obstaclesTo(rule, trial, setting.baseline, setting.candidate);
    return trial;
}

std::string Trials::whyNone(const Rule& rule) const {
    std::set<std::string> scenarios;
    std::set<std::string> devices;
    std::set<std::string> names;
    for (const Setting& setting : m_settings) {
        scenarios.insert(setting.scenario);
        devices.insert(setting.device);
        for (const Measured& measured : setting.measured) {
            if (measured.subject.kind == kindOf(rule)) {
                names.insert(measured.subject.name);
            }
        }
    }
    const auto lacks = [](const std::set<std::string>& all,
                          const std::optional<std::string>& wanted) {
        return wanted && std::ranges::none_of(
                             all, [&](const std::string& name) { return admits(wanted, name); });
    };
    if (lacks(scenarios, rule.scenario)) {
        return absence("scenario", *rule.scenario, scenarios);
    }
    if (lacks(devices, rule.device)) {
        return absence("device", *rule.device, devices);
    }
    if (lacks(names, rule.name)) {
        return absence(rule.quantity.ofScene ? "scene" : "marker", *rule.name, names);
    }
    return fmt::format("No run that the rule applies to has a value of {}.", rule.quantity.key);
}

} // namespace framelens::app
