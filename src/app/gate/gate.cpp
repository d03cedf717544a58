#include "framelens/app/gate.h"

#include "framelens/app/side_loads.h"
#include "framelens/core/scene_timing.h"
#include "framelens/core/text.h"
#include "framelens/metrics/load_quantities.h"
#include "src/app/compare/from_video.h"
#include "src/app/compare/judging.h"
#include "src/app/compare/words.h"
#include "src/app/gate/judge.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelens::app {
namespace {

/// Names the population, and says what a score is made of or why there is none.
std::string scoreNote(const Rule& rule, const Trial& trial, const Population* population) {
    if (population == nullptr) {
        return "A score needs a library for its population, and runs with a measured load.";
    }
    std::string note = "The population is " + populationText(*population) + ".";
    if (trial.loads.empty()) {
        return note;
    }
    const Score score = medianScoreOf(trial.loads, *population);
    if (rule.quantity.key == metrics::partialScoreKey && score.partial) {
        return note + " The parts are " + partsText(scoredParts(score)) + ".";
    }
    if (rule.quantity.key == metrics::partialScoreKey && score.performance) {
        return note + " No part is missing, so write the rule on performance_score.";
    }
    appendPart(note, " ", score.whyNone);
    return note;
}

std::vector<Finding> findingsOf(const Rule& rule, const Trials& trials, const GateResult& result) {
    const auto unjudged = [&](std::string why) {
        const auto kind = rule.quantity.ofScene ? Subject::Kind::Scene : Subject::Kind::Session;
        return std::vector<Finding>{
            {.rule = rule,
             .subject = {rule.name && !rule.quantity.ofScene ? Subject::Kind::Marker : kind,
                         rule.name.value_or(""), rule.scenario.value_or(""),
                         rule.device.value_or("")},
             .message = std::move(why)}};
    };
    if (rule.limit.isRelative() && !result.baseline) {
        return unjudged("The rule limits a change, and there is no baseline to change from.");
    }
    std::vector<Finding> findings;
    for (const Trial& trial : trials.of(rule)) {
        Finding& finding = findings.emplace_back(judge(rule, trial, result.date));
        if (isScore(rule.quantity)) {
            appendPart(finding.message, " ", scoreNote(rule, trial, result.population.get()));
        }
    }
    return findings.empty() ? unjudged(trials.whyNone(rule)) : findings;
}

void addWarningsOf(const Rule& rule, GateResult& result) {
    if (const std::optional<std::string> doubt = doubtAbout(rule)) {
        result.warnings.push_back(fmt::format("{}: {}", ruleText(rule), *doubt));
    }
    if (rule.waiver && rule.waiver->until < result.date) {
        result.warnings.push_back(
            fmt::format("{}: The waiver has expired, so the rule applies again.", ruleText(rule)));
    }
}

/// A pass must not hide that part of a run was set aside.
void warnOfExclusions(const Side& side, GateResult& result) {
    const auto runs = std::ranges::count_if(side.members, [](const Member& member) {
        return std::ranges::any_of(member.record.annotations.markers, &Marker::excluded);
    });
    if (runs > 0) {
        result.warnings.push_back(
            fmt::format("Excluded ranges are left out of the figures in {} of {}.",
                        countText(static_cast<std::size_t>(runs), "run"), side.name));
    }
}

/// Names the recordings that need a look before a judged scene can count.
void warnOfDoubts(const Side& side, GateResult& result) {
    const auto isJudged = [&](const Scene& scene) {
        return std::ranges::any_of(result.findings, [&](const Finding& finding) {
            return finding.subject.kind == Subject::Kind::Scene &&
                   finding.subject.name == baseNameOf(scene.name);
        });
    };
    for (const Member& member : side.members) {
        const Annotations& annotations = member.record.annotations;
        for (const Scene& scene : annotations.scenes) {
            if (scene.needsCheck() && isJudged(scene)) {
                result.warnings.push_back(
                    joined({fmt::format("{} in {} of {} is doubtful, and does not count.",
                                        scene.name, annotations.labels.name, side.name),
                            scene.reason},
                           " "));
            }
        }
    }
}

} // namespace

std::string_view outcomeName(Outcome outcome) {
    switch (outcome) {
    case Outcome::Passed:
        return "passed";
    case Outcome::Waived:
        return "waived";
    case Outcome::Warned:
        return "warned";
    case Outcome::Failed:
        return "failed";
    case Outcome::Inconclusive:
        break;
    }
    return "inconclusive";
}

std::string outcomeText(Outcome outcome) {
    std::string text(outcomeName(outcome));
    text.front() = static_cast<char>(text.front() - 'a' + 'A');
    return text;
}

int GateResult::count(Outcome wanted) const {
    return static_cast<int>(std::ranges::count(findings, wanted, &Finding::outcome));
}

std::vector<Finding> GateResult::worstFirst() const {
    std::vector<Finding> sorted = findings;
    std::ranges::stable_sort(sorted, std::greater(), &Finding::outcome);
    return sorted;
}

GateResult checkRules(std::vector<Rule> rules, std::shared_ptr<const Side> baseline,
                      std::shared_ptr<const Side> candidate, Date today,
                      std::shared_ptr<const Population> population) {
    if (rules.empty()) {
        throw Error({.cause = "There is no rule to check.",
                     .remedy = "Write one such as median_fps >= 55 or response_ms <= +5%."});
    }
    if (std::ranges::all_of(rules, [](const Rule& rule) { return rule.quantity.ofScene; })) {
        baseline = withoutFiguresFromVideo(baseline);
        candidate = withoutFiguresFromVideo(candidate);
    }
    GateResult result{.baseline = std::move(baseline),
                      .candidate = std::move(candidate),
                      .rules = std::move(rules),
                      .date = today};
    if (population && std::ranges::any_of(result.rules, isScore, &Rule::quantity)) {
        for (const Problem& problem : population->warnings) {
            result.warnings.push_back("In the scores' population: " + problem.text());
        }
        result.population = std::move(population);
    }
    const Side nothing;
    const Side& before = result.baseline ? *result.baseline : nothing;
    const Trials trials(before, *result.candidate);
    for (const Rule& rule : result.rules) {
        std::ranges::move(findingsOf(rule, trials, result), std::back_inserter(result.findings));
        addWarningsOf(rule, result);
    }
    if (result.baseline) {
        std::ranges::move(fairnessWarnings(before, *result.candidate),
                          std::back_inserter(result.warnings));
    } else {
        std::ranges::move(fromVideoWarnings(*result.candidate),
                          std::back_inserter(result.warnings));
    }
    const std::vector<Measured> paired = pairRuns(before, *result.candidate);
    for (const auto& [side, runs] : {std::pair(result.candidate.get(), &Measured::candidate),
                                     std::pair(&before, &Measured::baseline)}) {
        std::ranges::move(outlierWarnings(paired, *side, runs),
                          std::back_inserter(result.warnings));
        warnOfExclusions(*side, result);
        warnOfDoubts(*side, result);
        std::ranges::transform(side->warnings, std::back_inserter(result.warnings), &Problem::text);
    }
    const Outcome worst = std::ranges::max_element(result.findings, {}, &Finding::outcome)->outcome;
    result.outcome = worst < Outcome::Inconclusive ? Outcome::Passed : worst;
    return result;
}

std::string placeText(const Finding& finding) {
    const Subject& subject = finding.subject;
    std::string text = joined({subject.name, subject.scenario, subject.device});
    if (text.empty()) {
        return subject.kind == Subject::Kind::Scene ? "Every scene" : "Whole session";
    }
    return text;
}

std::string gateTitle(const GateResult& result) {
    return fmt::format("{}: {}{}", outcomeText(result.outcome), result.candidate->name,
                       result.baseline ? " against " + result.baseline->name : "");
}

std::string gateTally(const GateResult& result) {
    std::string text;
    for (const Outcome outcome : {Outcome::Failed, Outcome::Inconclusive, Outcome::Warned,
                                  Outcome::Waived, Outcome::Passed}) {
        if (const int count = result.count(outcome); count > 0) {
            addToList(text, fmt::format("{} {}", count, outcomeName(outcome)));
        }
    }
    return text;
}

} // namespace framelens::app
