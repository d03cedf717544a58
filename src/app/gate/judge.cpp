#include "src/app/gate/judge.h"

#include "framelens/app/compare_text.h"
#include "framelens/core/text.h"
#include "src/app/compare/words.h"
#include "src/app/gate/rule_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace framelens::app {
namespace {

/// A value that only rounding puts beyond a limit is on it.
constexpr double roundingShare = 1e-9;
constexpr int mostDecimals = 9;
constexpr double mostLengthRatio = 1.1;

void say(std::string& message, const std::string& sentences) {
    appendPart(message, " ", sentences);
}

bool isBeyond(double value, const Finding& finding) {
    const double excess = (value - *finding.limit) * (finding.rule.limit.isUpper ? 1 : -1);
    return excess > roundingShare * std::max(1.0, std::abs(*finding.candidate));
}

/// With as many decimals as it takes to see on which side of the limit the value lies.
std::string digitsAgainstLimit(double value, const Finding& finding) {
    const auto looksRight = [&](int decimals) {
        const double scale = std::pow(10, decimals);
        return isBeyond(std::round(value * scale) / scale, finding) == isBeyond(value, finding);
    };
    const metrics::Quantity& quantity = finding.rule.quantity;
    const bool isPartCount = quantity.unit.empty() && value != std::round(value);
    int decimals = std::max(quantity.decimals, isPartCount ? 1 : 0);
    while (decimals < mostDecimals && !looksRight(decimals)) {
        ++decimals;
    }
    return numberText(value, decimals);
}

std::string signedText(const std::string& digits) {
    if (digits.find_first_not_of("0.") == std::string::npos) {
        return digits;
    }
    return digits.starts_with('-') ? "−" + digits.substr(1) : "+" + digits;
}

/// Of what the side lacks, as a list; empty if it lacks nothing.
std::string gapsText(const Evidence& evidence) {
    std::string gaps;
    const auto add = [&](std::size_t count, const std::string& what) {
        if (count > 0) {
            addToList(gaps, fmt::format("{} {}", count, what));
        }
    };
    add(evidence.runs.missing, "without a value");
    add(evidence.runs.doubtful, "found only doubtfully");
    return gaps;
}

/// Why the side cannot be judged at all; empty if it can.
std::string shortage(const Rule& rule, const Evidence& evidence, std::string_view side) {
    const std::size_t runs = evidence.runs.values.size();
    const std::string gaps = gapsText(evidence);
    if (runs == 0) {
        return fmt::format("No run of the {} has a value of {}{}.{}", side, rule.quantity.key,
                           gaps.empty() ? "" : " (" + gaps + ")",
                           evidence.runs.excluded > 0 ? " Excluded runs do not count." : "");
    }
    if (runs < static_cast<std::size_t>(rule.minimumRuns)) {
        return fmt::format("The {} has {}{}, and the rule needs {}.", side, countText(runs, "run"),
                           gaps.empty() ? "" : " with a value (and " + gaps + ")",
                           rule.minimumRuns);
    }
    return {};
}

/// Says what the side lacks. False if that is more than the rule allows.
bool noteGaps(Finding& finding, const Evidence& evidence, std::string_view side) {
    const Rule& rule = finding.rule;
    const std::size_t counted = evidence.runs.values.size();
    const std::size_t all = counted + evidence.runs.missing + evidence.runs.doubtful;
    const bool isCovered = 100 * static_cast<double>(counted) + roundingShare >=
                           rule.coveragePct * static_cast<double>(all);
    if (counted < all) {
        say(finding.message,
            fmt::format("This rests on {} of the {}'s {} runs ({}){}.", counted, side, all,
                        gapsText(evidence),
                        isCovered ? ""
                                  : fmt::format("; a pass needs coverage={}%", rule.coveragePct)));
    }
    if (evidence.runs.excluded > 0) {
        say(finding.message,
            fmt::format("The {} has {}.", side, countText(evidence.runs.excluded, "excluded run")));
    }
    const bool isCaptured = 100 * evidence.leastCaptured + roundingShare >= rule.capturedPct;
    if (!isCaptured) {
        say(finding.message,
            fmt::format("A capture of the {} holds {}% of its time; a pass needs captured={}%.",
                        side, std::floor(100 * evidence.leastCaptured), rule.capturedPct));
    }
    const bool isRead = 100 * evidence.leastCovered + roundingShare >= rule.capturedPct;
    if (!isRead) {
        say(finding.message,
            fmt::format("In a run of the {}, the counter has readings for {}% of the time; a pass "
                        "needs captured={}%.",
                        side, std::floor(100 * evidence.leastCovered), rule.capturedPct));
    }
    return isCovered && isCaptured && isRead;
}

void judgeMedian(Finding& finding) {
    const Rule& rule = finding.rule;
    finding.limit = rule.limit.value;
    const bool fails = isBeyond(*finding.candidate, finding);
    const char* beyond = rule.limit.isUpper ? "over" : "under";
    finding.outcome = fails ? Outcome::Failed : Outcome::Passed;
    finding.message = fmt::format(
        "{} is {}{} ({}), {} the limit of {}.", rule.quantity.label,
        digitsAgainstLimit(*finding.candidate, finding), unitSuffix(rule.quantity, false),
        finding.candidateRuns == 1 ? "1 run"
                                   : "median of " + countText(finding.candidateRuns, "run"),
        fails ? beyond : "within", limitText(rule));
}

std::string changeSentence(const Finding& finding) {
    const metrics::Quantity& quantity = finding.rule.quantity;
    const double scale = std::abs(*finding.baseline);
    const std::string percent =
        scale > 0 ? signedText(numberText(100 * *finding.change / scale, 1)) + "%; " : "";
    return fmt::format("{} went from {} to {}, a change of {} ({}{} against {}).", quantity.label,
                       quantityText(quantity, *finding.baseline),
                       quantityText(quantity, *finding.candidate),
                       changeText(quantity, *finding.change), percent,
                       countText(finding.candidateRuns, "run"), finding.baselineRuns);
}

/// "+5% (+50.0 ms)".
std::string allowanceText(const Finding& finding) {
    const Rule& rule = finding.rule;
    if (rule.limit.kind != Limit::Kind::Percent) {
        return limitText(rule);
    }
    if (*finding.baseline == 0) {
        return limitText(rule) + " (of a baseline of 0, so none)";
    }
    return fmt::format("{} ({}{})", limitText(rule),
                       signedText(numberText(*finding.limit, rule.quantity.decimals + 1)),
                       unitSuffix(rule.quantity, true));
}

void judgeInterval(Finding& finding) {
    const auto [low, high] = *finding.interval;
    const char* relation = "holds";
    if (isBeyond(low, finding) == isBeyond(high, finding)) {
        finding.outcome = isBeyond(low, finding) ? Outcome::Failed : Outcome::Passed;
        relation = finding.outcome == Outcome::Failed ? "is beyond" : "is within";
    }
    say(finding.message,
        fmt::format("Its 95% interval, {} to {}{}, {} the limit of {}.",
                    signedText(digitsAgainstLimit(low, finding)),
                    signedText(digitsAgainstLimit(high, finding)),
                    unitSuffix(finding.rule.quantity, true), relation, allowanceText(finding)));
}

bool areAlike(std::optional<double> a, std::optional<double> b) {
    return a && b && std::max(*a, *b) <= mostLengthRatio * std::min(*a, *b);
}

/// A run that ends early has fewer janks, and is no better for it. A benchmark of a fixed number
/// of frames does the same work however long it takes.
std::string lengthMismatch(const Rule& rule, const Trial& trial) {
    const std::optional<double> before = trial.baseline.duration;
    const std::optional<double> after = trial.candidate.duration;
    if (!rule.quantity.growsWithLength || !before || !after || areAlike(before, after) ||
        areAlike(trial.baseline.frames, trial.candidate.frames)) {
        return {};
    }
    return fmt::format("A total cannot be compared between runs of {} s and of {} s.",
                       numberText(*before, 1), numberText(*after, 1));
}

/// False if the runs do not allow a test.
bool judgeChange(Finding& finding, const Trial& trial) {
    const Limit& limit = finding.rule.limit;
    const std::vector<double> before = trial.baseline.runs.numbers();
    const std::vector<double> after = trial.candidate.runs.numbers();
    const metrics::Difference difference = metrics::differenceOf(before, after);
    finding.change = difference.shift;
    finding.interval = difference.interval;
    finding.limit = limit.kind == Limit::Kind::Percent
                        ? limit.value * std::abs(difference.baseline) / 100
                        : limit.value;
    finding.message = changeSentence(finding);
    if (const std::string mismatch = lengthMismatch(finding.rule, trial); !mismatch.empty()) {
        say(finding.message, mismatch);
        return false;
    }
    if (finding.interval) {
        judgeInterval(finding);
    } else {
        say(finding.message,
            fmt::format("These are too few runs to test the limit of {}.", allowanceText(finding)));
        say(finding.message, leastPText(before.size(), after.size()));
    }
    if (finding.outcome == Outcome::Inconclusive && trial.obstacles.empty()) {
        finding.runsToDecide = metrics::runsToDecide(before, after, *finding.limit);
        const char* otherwise = finding.interval
                                    ? "The change is too near the limit for more runs to decide."
                                    : "A test takes at least 4 runs a side.";
        say(finding.message,
            finding.runsToDecide
                ? fmt::format("About {} runs a side would decide.", *finding.runsToDecide)
                : otherwise);
    }
    return finding.interval.has_value();
}

void excuse(Finding& finding, Date today) {
    const std::optional<Waiver>& waiver = finding.rule.waiver;
    if (waiver && today <= waiver->until) {
        finding.outcome = Outcome::Waived;
        say(finding.message,
            fmt::format("Waived until {}: {}", dateText(waiver->until), waiver->reason));
    } else if (finding.rule.onlyWarns) {
        finding.outcome = Outcome::Warned;
    }
}

bool isExcused(const Rule& rule, Date today) {
    return rule.onlyWarns || (rule.waiver && today <= rule.waiver->until);
}

} // namespace

Finding judge(const Rule& rule, const Trial& trial, Date today) {
    Finding finding{.rule = rule,
                    .subject = trial.subject,
                    .baselineRuns = static_cast<int>(trial.baseline.runs.values.size()),
                    .candidateRuns = static_cast<int>(trial.candidate.runs.values.size()),
                    .baseline = medianOf(trial.baseline.runs),
                    .candidate = medianOf(trial.candidate.runs)};
    const bool isRelative = rule.limit.isRelative();
    say(finding.message, shortage(rule, trial.candidate, "candidate"));
    if (isRelative) {
        say(finding.message, shortage(rule, trial.baseline, "baseline"));
    }
    if (!finding.message.empty()) {
        return finding;
    }

    bool isComplete = true;
    if (isRelative) {
        isComplete = judgeChange(finding, trial);
        isComplete = noteGaps(finding, trial.baseline, "baseline") && isComplete;
    } else {
        judgeMedian(finding);
    }
    isComplete = noteGaps(finding, trial.candidate, "candidate") && isComplete;
    say(finding.message, trial.obstacles);
    isComplete = isComplete && trial.obstacles.empty();

    if (!isComplete && (finding.outcome == Outcome::Passed || isExcused(rule, today))) {
        finding.outcome = Outcome::Inconclusive;
    } else if (finding.outcome != Outcome::Passed) {
        excuse(finding, today);
    }
    return finding;
}

} // namespace framelens::app
