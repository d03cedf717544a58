#include "framelens/core/text.h"

#include "framelens/app/compare_text.h"
#include "src/app/compare/judging.h"
#include "src/app/compare/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace framelens::app {
namespace {

using metrics::Quantity;

constexpr std::string_view dash = "\u2013";
constexpr std::string_view minus = "\u2212";
constexpr std::string_view dot = " \u00b7 ";

bool showsAsZero(double value, int decimals) {
    return numberText(value, decimals).find_first_not_of("0.") == std::string::npos;
}

/// The median of counts may end in a half.
int decimalsOf(const Quantity& quantity, double value) {
    const bool isCount = quantity.unit.empty() && quantity.decimals == 0;
    return isCount && value != std::round(value) ? 1 : quantity.decimals;
}

/// "Worse by 0.0" would contradict itself, so a small change gets up to two more decimals.
std::string magnitudeText(double change, int decimals) {
    for (int shown = decimals; shown <= decimals + 2; ++shown) {
        if (!showsAsZero(change, shown)) {
            return numberText(std::abs(change), shown);
        }
    }
    return numberText(0, decimals);
}

std::string signedText(double change, int decimals) {
    const std::string_view sign = showsAsZero(change, decimals + 2) ? "" : change < 0 ? minus : "+";
    return std::string(sign) + magnitudeText(change, decimals);
}

/// A change of a percentage or a score is in points, to tell it from a change in percent.
std::string withChangeUnit(std::string digits, const Quantity& quantity) {
    const bool isInPoints = quantity.unit == "%" || (quantity.ofLoad && quantity.unit.empty());
    appendPart(digits, " ", isInPoints ? "points" : quantity.unit);
    return digits;
}

std::string pText(double p) {
    return p < 0.001 ? "p < 0.001" : "p = " + numberText(p, p < 0.1 ? 3 : 2);
}

std::string leftOutText(const Runs& runs, std::string_view side) {
    std::vector<std::string> parts;
    if (runs.doubtful > 0) {
        parts.push_back(countText(runs.doubtful, "doubtful proposal"));
    }
    if (runs.excluded > 0) {
        parts.push_back(countText(runs.excluded, "excluded run"));
    }
    if (runs.missing > 0) {
        parts.push_back(countText(runs.missing, "run") + " without a value");
    }
    return parts.empty() ? "" : fmt::format("Left out of the {}: {}.", side, listText(parts));
}

std::string testText(const Row& row) {
    if (isOneRunEach(row)) {
        return "One run a side cannot tell a change from noise.";
    }
    const std::string runs = fmt::format(
        "{} against {}", countText(row.baseline.values.size(), "run"), row.candidate.values.size());
    if (!row.difference.interval) {
        return runs + ": too few for a 95% interval.";
    }
    std::string text = fmt::format("{}: {}", runs, pText(row.difference.p));
    if (row.adjustedP && pText(*row.adjustedP) != pText(row.difference.p)) {
        text += fmt::format(", or {} allowing for the other rows", pText(*row.adjustedP));
    }
    return text + (row.couldBeChance ? ", so it could be chance." : ".");
}

std::vector<const Side*> sidesOf(std::span<const Comparison> comparisons) {
    std::vector<const Side*> sides;
    for (const Comparison& comparison : comparisons) {
        if (sides.empty()) {
            sides.push_back(comparison.baseline.get());
        }
        sides.push_back(comparison.candidate.get());
    }
    return sides;
}

/// In the order in which they first appear.
std::vector<std::string> labelsIn(std::span<const Side* const> sides, std::string Labels::* label) {
    std::vector<std::string> values;
    for (const Side* side : sides) {
        for (const Member& member : side->members) {
            const std::string& value = member.record.annotations.labels.*label;
            if (std::ranges::find(values, value) == values.end()) {
                values.push_back(value);
            }
        }
    }
    return values;
}

/// A side's sessions; where a scene repeats in a recording, the runs of its most repeated scene.
std::size_t runCountOf(const Side& side, const Comparison& comparison, Runs Measured::* runs) {
    std::size_t count = side.members.size();
    for (const Row& row : comparison.rows) {
        count = std::max(count, (row.*runs).values.size());
    }
    return count;
}

std::string runCountsText(std::span<const Comparison> comparisons) {
    const Comparison& first = comparisons.front();
    const std::size_t baseline = runCountOf(*first.baseline, first, &Measured::baseline);
    std::vector<std::string> counts{std::to_string(baseline)};
    for (const Comparison& comparison : comparisons) {
        counts.push_back(
            std::to_string(runCountOf(*comparison.candidate, comparison, &Measured::candidate)));
    }
    const bool equal = std::ranges::count(counts, counts.front()) == std::ssize(counts);
    // Never shortened as listText() would: "and 2 more runs" reads as a count.
    std::string all;
    for (const std::string& count : counts) {
        appendPart(all, &count == &counts.back() ? " and " : ", ", count);
    }
    return equal ? countText(baseline, "run") + " each" : all + " runs";
}

} // namespace

std::string amountText(const Quantity& quantity, double change) {
    return withChangeUnit(magnitudeText(change, decimalsOf(quantity, change)), quantity);
}

std::string signedPercent(double percent, int decimals) {
    return signedText(percent, decimals) + "%";
}

std::string listText(std::span<const std::string> items) {
    constexpr std::size_t longest = 4;
    const std::size_t shown = items.size() > longest ? longest - 1 : items.size();
    std::string text;
    for (std::size_t i = 0; i < shown; ++i) {
        appendPart(text, i + 1 == items.size() ? " and " : ", ", items[i]);
    }
    return shown < items.size() ? fmt::format("{} and {} more", text, items.size() - shown) : text;
}

void appendPart(std::string& text, std::string_view separator, std::string_view part) {
    text.append(text.empty() || part.empty() ? "" : separator).append(part);
}

std::string leastPText(std::size_t baselineRuns, std::size_t candidateRuns) {
    // Of all the ways to deal the runs to the sides, two set the sides wholly apart.
    double ways = 1;
    for (std::size_t i = 1; i <= candidateRuns; ++i) {
        ways *= static_cast<double>(baselineRuns + i) / static_cast<double>(i);
    }
    return ways <= 2 ? ""
                     : fmt::format("With {} against {}, a rank test cannot go below p = {}.",
                                   countText(baselineRuns, "run"), candidateRuns,
                                   numberText(2 / ways, ways > 20.5 ? 3 : 2));
}

bool isOneRunEach(const Measured& row) {
    return row.baseline.values.size() == 1 && row.candidate.values.size() == 1;
}

std::string_view verdictName(Verdict verdict) {
    switch (verdict) {
    case Verdict::Worse:
        return "worse";
    case Verdict::Better:
        return "better";
    case Verdict::NoClearChange:
        return "no clear change";
    case Verdict::TooFewRuns:
        break;
    }
    return "too few runs";
}

std::string verdictText(const Row& row) {
    if (isOneRunEach(row)) {
        return "Untested";
    }
    if (!row.caveat.empty() && row.verdict == Verdict::NoClearChange) {
        return "Not like for like";
    }
    std::string text(verdictName(row.verdict));
    text.front() = static_cast<char>(text.front() - 'a' + 'A');
    if (!row.caveat.empty() && (row.verdict == Verdict::Worse || row.verdict == Verdict::Better)) {
        return text + ", not like for like";
    }
    return row.couldBeChance ? text + ", could be chance" : text;
}

std::string subjectText(const Subject& subject) {
    std::string text = subject.name;
    appendPart(text, dot, subject.scenario == subject.name ? "" : subject.scenario);
    appendPart(text, dot, subject.device);
    return text;
}

std::string rowLabel(const Measured& row) {
    std::string text = subjectText(row.subject);
    appendPart(text, ": ", row.quantity.label);
    return text;
}

std::string quantityText(const Quantity& quantity, double value) {
    std::string text = numberText(value, decimalsOf(quantity, value));
    appendPart(text, quantity.unit == "%" ? "" : " ", quantity.unit);
    return text;
}

std::string changeText(const Quantity& quantity, double change) {
    return withChangeUnit(signedText(change, decimalsOf(quantity, change)), quantity);
}

std::string percentText(const Row& row) {
    const auto percent = row.percent(row.difference.shift);
    return percent ? signedPercent(*percent, 1) : std::string(dash);
}

std::string intervalText(const Row& row) {
    if (!row.difference.interval) {
        return std::string(dash);
    }
    const auto [low, high] = *row.difference.interval;
    return signedText(low, decimalsOf(row.quantity, low)) + " to " + changeText(row.quantity, high);
}

std::string evidenceText(const Row& row) {
    std::string text = testText(row);
    appendPart(text, " ", tiesText(row));
    appendPart(text, " ", row.caveat);
    appendPart(text, " ", leftOutText(row.baseline, "baseline"));
    appendPart(text, " ", leftOutText(row.candidate, "candidate"));
    if (row.runsToDecide) {
        text += fmt::format(" About {} runs a side would decide, if they are like these.",
                            *row.runsToDecide);
    }
    return text;
}

std::string comparisonTitle(std::span<const Comparison> comparisons) {
    if (comparisons.empty()) {
        return "";
    }
    const std::string& baseline = comparisons.front().baseline->name;
    const std::vector<std::string> apps = labelsIn(sidesOf(comparisons), &Labels::app);
    std::string title = apps.size() == 1 && !baseline.starts_with(apps.front()) ? apps.front() : "";
    appendPart(title, " ", baseline);
    std::string candidates;
    for (const Comparison& comparison : comparisons) {
        appendPart(candidates, ", ", comparison.candidate->name);
    }
    return title + " \u2192 " + candidates;
}

std::string comparisonSubtitle(std::span<const Comparison> comparisons) {
    if (comparisons.empty()) {
        return "";
    }
    std::string text;
    for (const auto& [label, noun] :
         {std::pair(&Labels::device, "device"), std::pair(&Labels::scenario, "scenario")}) {
        std::vector<std::string> values = labelsIn(sidesOf(comparisons), label);
        std::erase(values, "");
        appendPart(text, dot,
                   values.size() > 2 ? countText(values.size(), noun) : listText(values));
    }
    appendPart(text, dot, runCountsText(comparisons));
    return text;
}

} // namespace framelens::app
