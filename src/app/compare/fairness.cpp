#include "framelens/app/compare_text.h"
#include "framelens/app/video_frames.h"
#include "framelens/core/text.h"
#include "framelens/metrics/catalogue.h"
#include "src/app/compare/counters.h"
#include "src/app/compare/from_video.h"
#include "src/app/compare/groups.h"
#include "src/app/compare/judging.h"
#include "src/app/compare/likeness.h"
#include "src/app/compare/words.h"
#include "src/app/compare/yardstick.h"
#include "src/app/score/load_runs.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace framelens::app {
namespace {

/// 59.94 and 60 Hz are one rate.
constexpr double sameRateRatio = 1.01;
constexpr double sameLengthRatio = 1.2;
/// 30 and 60 frames a second differ; a recorder's late frame does not.
constexpr double sameResolutionRatio = 1.5;
constexpr double poorCoverage = 0.9;

using Texts = std::vector<std::string>;

Part partOf(const Side& side, std::span<const std::size_t> members) {
    Part part{.name = side.name};
    for (const std::size_t member : members) {
        part.records.push_back(&side.members[member].record);
    }
    return part;
}

Part wholeOf(const Side& side) {
    Part part{.name = side.name};
    for (const Member& member : side.members) {
        part.records.push_back(&member.record);
    }
    return part;
}

using Trait = std::string (*)(const SessionRecord&);

template <std::string Labels::* Label>
std::string labelOf(const SessionRecord& record) {
    return record.annotations.labels.*Label;
}

std::string sourceOf(const SessionRecord& record) {
    return record.origin.format;
}

std::string profileOf(const SessionRecord& record) {
    const auto& conditions = record.figures.conditions;
    return conditions ? std::string(profileName(conditions->profile)) : "";
}

std::string rateOf(const SessionRecord& record) {
    const auto& conditions = record.figures.conditions;
    return conditions ? numberText(conditions->refreshHz) + " Hz" : "";
}

/// The values that are known, without repeats.
Texts valuesOf(const Part& part, Trait trait) {
    std::set<std::string> distinct;
    for (const SessionRecord* record : part.records) {
        distinct.insert(trait(*record));
    }
    distinct.erase("");
    Texts values(distinct.begin(), distinct.end());
    std::ranges::stable_sort(values, naturalLess);
    return values;
}

/// "Pixel 8 in 5.1; Pixel 6 in 5.2", or empty if they agree or one side does not say.
std::string contrast(const Part& baseline, const Part& candidate, Trait trait) {
    const Texts before = valuesOf(baseline, trait);
    const Texts after = valuesOf(candidate, trait);
    if (before.empty() || after.empty() || (before == after && before.size() == 1)) {
        return "";
    }
    return fmt::format("{} in {}; {} in {}", listText(before), baseline.name, listText(after),
                       candidate.name);
}

bool differ(double a, double b, double ratio) {
    return std::max(a, b) > std::min(a, b) * ratio;
}

bool ratesDiffer(const Part& baseline, const Part& candidate) {
    std::vector<double> rates;
    for (const Part* part : {&baseline, &candidate}) {
        for (const SessionRecord* record : part->records) {
            if (const auto& conditions = record->figures.conditions) {
                rates.push_back(conditions->refreshHz);
            }
        }
    }
    return !rates.empty() &&
           differ(std::ranges::min(rates), std::ranges::max(rates), sameRateRatio);
}

bool hasEstimatedRate(const Part& part) {
    return std::ranges::any_of(part.records, [](const SessionRecord* record) {
        const auto& conditions = record->figures.conditions;
        return conditions && conditions->refreshSource == "estimate";
    });
}

std::string lengthWarning(const Part& baseline, const Part& candidate, const Subject& subject) {
    const double before = typicalValue(baseline, subject, metrics::Metric::Duration);
    const double after = typicalValue(candidate, subject, metrics::Metric::Duration);
    if (before <= 0 || after <= 0 || !differ(before, after, sameLengthRatio)) {
        return "";
    }
    return fmt::format("The runs differ in length ({} s in {}; {} s in {}), so totals such as "
                       "janks do not compare.",
                       numberText(before, 1), baseline.name, numberText(after, 1), candidate.name);
}

/// Of the scenes that count, in ms.
std::vector<double> resolutionsOf(const Part& part) {
    std::vector<double> all;
    for (const SessionRecord* record : part.records) {
        for (const Scene& scene : record->annotations.scenes) {
            if (scene.status != SceneStatus::Excluded && scene.resolution > Nanos{}) {
                all.push_back(toMillis(scene.real(scene.resolution)));
            }
        }
    }
    return all;
}

/// Only if every run of one side is coarser, since a variable frame rate scatters resolutions.
std::string resolutionWarning(const Part& baseline, const Part& candidate) {
    const std::vector<double> before = resolutionsOf(baseline);
    const std::vector<double> after = resolutionsOf(candidate);
    const auto isCoarser = [](const std::vector<double>& a, const std::vector<double>& b) {
        return std::ranges::min(a) > sameResolutionRatio * std::ranges::max(b);
    };
    if (before.empty() || after.empty() ||
        !(isCoarser(before, after) || isCoarser(after, before))) {
        return "";
    }
    return fmt::format(
        "The recordings differ in resolution ({} ms in {}; {} ms in {}), so a change "
        "smaller than the coarser may be the recorder's.",
        numberText(metrics::median(before)), baseline.name, numberText(metrics::median(after)),
        candidate.name);
}

Texts warningsOfGroup(const Part& baseline, const Part& candidate) {
    if (baseline.records.empty() || candidate.records.empty()) {
        return {fmt::format("Only {} has runs, so they are left out.",
                            baseline.records.empty() ? candidate.name : baseline.name)};
    }
    Texts warnings;
    const auto check = [&](std::string_view what, Trait trait, std::string_view effect = "") {
        if (const std::string values = contrast(baseline, candidate, trait); !values.empty()) {
            warnings.push_back(fmt::format("The {} differ ({}){}.", what, values, effect));
        }
    };
    check("devices", labelOf<&Labels::device>);
    check("scenarios", labelOf<&Labels::scenario>);
    warnings.push_back(rateWarning(baseline, candidate));
    warnings.push_back(fromVideoWarning(baseline, candidate));
    warnings.push_back(resolutionWarning(baseline, candidate));
    check("sources", sourceOf, ", and tools may time frames differently");
    check("profiles", profileOf,
          ", so pauses count as slow frames in one and as idle in the other");
    warnings.push_back(startingHeatWarning(baseline, candidate));
    warnings.push_back(lengthWarning(baseline, candidate, {}));
    warnings.push_back(exclusionWarning(baseline, candidate, {}));
    warnings.push_back(numberingWarning(baseline, candidate));
    std::erase(warnings, "");
    return warnings;
}

void warnOfSide(const Part& side, Texts& warnings) {
    for (const auto& [what, trait] : {std::pair<const char*, Trait>("apps", labelOf<&Labels::app>),
                                      {"versions", labelOf<&Labels::version>}}) {
        if (const Texts values = valuesOf(side, trait); values.size() > 1) {
            warnings.push_back(fmt::format("{} mixes {}: {}.", side.name, what, listText(values)));
        }
    }
    if (std::string unclear = unclearVideoWarning(side, unclearVideoShare); !unclear.empty()) {
        warnings.push_back(std::move(unclear));
    }
    int failed = 0;
    std::vector<double> poor;
    for (const SessionRecord* record : side.records) {
        failed += record->origin.failedRuns;
        const auto& conditions = record->figures.conditions;
        if (conditions && conditions->capturedShare < poorCoverage) {
            poor.push_back(conditions->capturedShare);
        }
    }
    if (failed > 0) {
        warnings.push_back(fmt::format("{} has {}; its figures are of the others alone.", side.name,
                                       countText(failed, "failed run")));
    }
    if (!poor.empty()) {
        warnings.push_back(fmt::format(
            "Frames were lost in {} of {}: {} {}% of the time was "
            "captured.",
            countText(poor.size(), "run"), side.name, poor.size() == 1 ? "only" : "as little as",
            numberText(std::floor(100 * std::ranges::min(poor) + 1e-9))));
    }
}

void warnOfSharedContent(const Side& baseline, const Side& candidate, Texts& warnings) {
    std::set<std::string_view> known;
    for (const Member& member : baseline.members) {
        known.insert(member.record.fingerprint);
    }
    known.erase("");
    const auto shared = std::ranges::count_if(candidate.members, [&](const Member& member) {
        return known.contains(member.record.fingerprint);
    });
    if (shared > 0) {
        warnings.push_back(fmt::format("{} {} on both sides, which hides any difference between "
                                       "the sides.",
                                       countText(shared, "session"), shared == 1 ? "is" : "are"));
    }
}

} // namespace

Part partOf(const Side& side, const Runs& runs) {
    Part part{.name = side.name};
    for (const RunValue& run : runs.values) {
        part.records.push_back(&side.members[run.member].record);
    }
    return part;
}

std::string rateWarning(const Part& baseline, const Part& candidate) {
    const std::string rates = contrast(baseline, candidate, rateOf);
    if (rates.empty() || !ratesDiffer(baseline, candidate)) {
        return "";
    }
    const bool estimated = hasEstimatedRate(baseline) || hasEstimatedRate(candidate);
    return fmt::format("The {}refresh rates differ ({}), so janks and missed refreshes do not "
                       "compare.{}",
                       estimated ? "estimated " : "", rates,
                       estimated ? " Set the display's real rate on both sides." : "");
}

std::vector<std::string> fairnessWarnings(const Side& baseline, const Side& candidate) {
    Texts warnings;
    warnOfSharedContent(baseline, candidate, warnings);
    const std::vector<Group> groups =
        baseline.members.empty() ? std::vector<Group>{} : groupsOf(baseline, candidate);
    for (const Group& group : groups) {
        const std::string subject = subjectText(group.subject);
        const std::string prefix =
            groups.size() == 1 ? "" : (subject.empty() ? "Unlabelled" : subject) + ": ";
        for (const std::string& warning : warningsOfGroup(partOf(baseline, group.baseline),
                                                          partOf(candidate, group.candidate))) {
            warnings.push_back(prefix + warning);
        }
    }
    warnOfSide(wholeOf(baseline), warnings);
    warnOfSide(wholeOf(candidate), warnings);
    return warnings;
}

std::string caveatOf(const Measured& row, const Side& baseline, const Side& candidate) {
    const Part before = partOf(baseline, row.baseline);
    const Part after = partOf(candidate, row.candidate);
    std::string caveat = exclusionWarning(before, after, row.subject);
    if (caveat.empty() && row.quantity.countsRefreshes) {
        caveat = rateWarning(before, after);
    }
    if (caveat.empty() && row.quantity.growsWithLength) {
        caveat = lengthWarning(before, after, row.subject);
    }
    if (caveat.empty() && !row.baseline.values.empty() && !row.candidate.values.empty()) {
        const double rise =
            metrics::median(row.candidate.numbers()) - metrics::median(row.baseline.numbers());
        const double gain = row.quantity.better == metrics::Better::Higher ? rise : -rise;
        if (gain != 0) {
            caveat = yardstickWarning(gain > 0 ? after : before, gain > 0 ? before : after,
                                      row.subject, row.quantity);
        }
    }
    return caveat.empty() ? unlikePartsText(row, baseline, candidate) : caveat;
}

std::vector<std::string> leftOutWarnings(std::span<const Measured> paired, const Side& baseline,
                                         const Side& candidate) {
    Texts warnings;
    for (const auto& [side, runs] :
         {std::pair(&baseline, &Measured::baseline), std::pair(&candidate, &Measured::candidate)}) {
        Texts absent;
        int doubtful = 0;
        for (const Measured& row : paired) {
            if (row.quantity.key != metrics::responseKey) {
                continue;
            }
            const Runs& own = row.*runs;
            doubtful += own.doubtful;
            if (own.missing > 0) {
                absent.push_back(fmt::format("{} (in {})", subjectText(row.subject),
                                             countText(own.missing, "recording")));
            }
        }
        if (doubtful > 0) {
            warnings.push_back(fmt::format("{} has {}, left out until confirmed.", side->name,
                                           countText(doubtful, "doubtful proposal")));
        }
        if (!absent.empty()) {
            warnings.push_back(
                fmt::format("{} has no timing of {}.", side->name, listText(absent)));
        }
    }
    return warnings;
}

} // namespace framelens::app
