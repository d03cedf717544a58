#include "framelens/app/compare_text.h"
#include "framelens/app/load.h"
#include "framelens/core/text.h"
#include "src/app/compare/judging.h"
#include "src/app/compare/likeness.h"
#include "src/app/compare/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace framelens::app {
namespace {

using Rows = std::vector<const Row*>;

/// A change of at least this many percent is worth the headline, whatever else changed more.
constexpr double notablePercent = 5;

template <typename Test>
Rows rowsWhere(const Rows& rows, Test test) {
    Rows chosen;
    std::ranges::copy_if(rows, std::back_inserter(chosen), [&](const Row* r) { return test(*r); });
    return chosen;
}

/// The most telling of the notable changes, else the largest. Size alone would put 1 jank
/// against 3 before 60 FPS against 45. A counter leads only where frames and scenes have no news.
const Row& leadOf(const Rows& rows) {
    return **std::ranges::min_element(rows, {}, [](const Row* row) {
        const bool notable = isNotable(*row);
        const bool isNews =
            notable || (!row->quantity.ofCounter &&
                        (row->verdict == Verdict::Worse || row->verdict == Verdict::Better));
        return std::tuple(!isNews, row->quantity.ofCounter, !notable,
                          notable && row->subject.kind == Subject::Kind::Marker,
                          notable ? row->quantity.rank : 0, -std::abs(worsening(*row)));
    });
}

/// "+19%, 95% interval +16% to +22%", or "1,187 ms to 1,412 ms, +19%" without an interval.
std::string figuresText(const Row& row) {
    const metrics::Difference& difference = row.difference;
    const int decimals = std::abs(worsening(row)) < 10 ? 1 : 0;
    const auto inPercent = [&](double change) {
        const auto percent = row.percent(change);
        return percent ? signedPercent(*percent, decimals) : "";
    };
    if (!difference.interval) {
        std::string text = quantityText(row.quantity, difference.baseline) + " to " +
                           quantityText(row.quantity, difference.candidate);
        appendPart(text, ", ", inPercent(difference.shift));
        return text;
    }
    if (difference.baseline == 0) {
        return "95% interval " + intervalText(row);
    }
    return fmt::format("{}, 95% interval {} to {}", inPercent(difference.shift),
                       inPercent(difference.interval->low), inPercent(difference.interval->high));
}

/// "Scene 1" tells a reader nothing where it is the only scene; the scenario does.
std::string sceneText(const Row& row, const Comparison& comparison) {
    Subject subject = row.subject;
    const bool isOnly = std::ranges::none_of(comparison.rows, [&](const Row& other) {
        return other.subject.kind == Subject::Kind::Scene &&
               other.subject.scenario == subject.scenario && other.subject.name != subject.name;
    });
    if (isOnly && (isNumberedScene(subject.name) || subject.name == "Scene")) {
        const Member& member = comparison.candidate->members[row.candidate.values.front().member];
        const std::string& scenario = member.record.annotations.labels.scenario;
        subject.name = scenario.empty() ? "Response time" : scenario;
    }
    return subjectText(subject);
}

/// Without its full stop.
std::string changeSentence(const Row& row, const Comparison& comparison) {
    const std::string& before = comparison.baseline->name;
    const std::string& after = comparison.candidate->name;
    const std::string amount = amountText(row.quantity, row.difference.shift);
    const std::string subject = subjectText(row.subject);
    const bool rose = row.difference.shift > 0;
    if (row.quantity.key == metrics::responseKey) {
        return fmt::format("{} is {} {} in {} than in {} ({})", sceneText(row, comparison), amount,
                           rose ? "slower" : "faster", after, before, figuresText(row));
    }
    const bool isWhole = subject.empty() || (row.quantity.ofLoad && subject == filmstripLoadName);
    const std::string what = row.quantity.label + (isWhole ? "" : " in " + subject);
    if (row.quantity.unit.empty() && row.quantity.growsWithLength) {
        return fmt::format("{} {} by {} from {} to {} ({})", what, rose ? "rise" : "fall", amount,
                           before, after, figuresText(row));
    }
    return fmt::format("{} is {} {} in {} than in {} ({})", what, amount, rose ? "higher" : "lower",
                       after, before, figuresText(row));
}

/// "Also worse: Janks, 1% low and 4 more."; empty if there is no row but `lead`.
std::string othersText(std::string_view opening, Rows rows, const Row& lead) {
    std::erase(rows, &lead);
    std::vector<std::string> labels;
    while (!rows.empty()) {
        const Row& next = labels.size() < 4 ? leadOf(rows) : *rows.back();
        const bool isOfLeadsScene = next.quantity.ofLoad && next.subject == lead.subject;
        labels.push_back(isOfLeadsScene ? next.quantity.label : rowLabel(next));
        std::erase(rows, &next);
    }
    return labels.empty() ? "" : fmt::format("{}: {}.", opening, listText(labels));
}

/// Names the marker in which a whole session's change is clearly the largest, if there is one.
std::string whereText(const Rows& rows, const Row& lead) {
    constexpr double clearly = 1.5;
    const Rows markers = rowsWhere(rows, [&](const Row& row) {
        return lead.subject.kind == Subject::Kind::Session && isNotable(lead) &&
               row.subject == Subject{Subject::Kind::Marker, row.subject.name,
                                      lead.subject.scenario, lead.subject.device} &&
               row.quantity.key == lead.quantity.key && worsening(row) / worsening(lead) > clearly;
    });
    if (markers.empty()) {
        return "";
    }
    const Row& most = leadOf(markers);
    return fmt::format("The change is largest in {} ({}).", most.subject.name, figuresText(most));
}

std::string runsNeededText(const Row& row) {
    return row.runsToDecide ? fmt::format("About {} runs a side would decide.", *row.runsToDecide)
                            : "";
}

Headline changed(const Rows& worse, const Rows& better, const Comparison& comparison) {
    const Row& lead = leadOf(worse.empty() ? better : worse);
    std::string detail = whereText(worse.empty() ? better : worse, lead);
    appendPart(detail, " ", othersText("Also worse", worse, lead));
    appendPart(detail, " ", othersText(worse.empty() ? "Also better" : "Better", better, lead));
    return {changeSentence(lead, comparison) + ".", detail, lead.verdict};
}

Headline unchanged(const Rows& tested, const Comparison& comparison) {
    Headline headline{.text = fmt::format("No clear change from {} to {}.",
                                          comparison.baseline->name, comparison.candidate->name),
                      .verdict = Verdict::NoClearChange};
    const Rows hints = rowsWhere(tested, [](const Row& row) { return row.couldBeChance; });
    if (!hints.empty()) {
        const Rows worse =
            rowsWhere(hints, [](const Row& r) { return r.verdict == Verdict::Worse; });
        const Row& lead = leadOf(worse.empty() ? hints : worse);
        headline.text = fmt::format("{}, but with {} compared this could be chance.",
                                    changeSentence(lead, comparison),
                                    countText(comparison.rows.size(), "metric"));
        headline.detail = runsNeededText(lead);
    } else if (const Rows tied = rowsWhere(tested, isHeldByTies); !tied.empty()) {
        const Row& first = leadOf(tied);
        headline.detail = fmt::format("{} may have changed. {}", rowLabel(first), tiesText(first));
    } else if (const Row& lead = leadOf(tested); isNotable(lead)) {
        headline.detail =
            fmt::format("{} is too noisy to call ({}).", rowLabel(lead), figuresText(lead));
        appendPart(headline.detail, " ", runsNeededText(lead));
    }
    return headline;
}

Headline untested(const Rows& rows, const Comparison& comparison) {
    const Row& lead = leadOf(rows);
    Headline headline{.text =
                          lead.difference.shift != 0
                              ? changeSentence(lead, comparison) + "."
                              : fmt::format("{} and {} measure the same.",
                                            comparison.baseline->name, comparison.candidate->name),
                      .detail = whereText(rows, lead)};
    appendPart(headline.detail, " ",
               isOneRunEach(lead)
                   ? "This is untested: one run a side cannot tell a change from noise."
                   : "This is untested: the runs are too few to tell a change from noise.");
    appendPart(headline.detail, " ",
               leastPText(lead.baseline.values.size(), lead.candidate.values.size()));
    appendPart(headline.detail, " ", "A verdict takes 4 runs a side or more.");
    const Rows worse = rowsWhere(rows, [](const Row& r) { return worsening(r) >= notablePercent; });
    if (worsening(lead) < 0) {
        appendPart(headline.detail, " ", othersText("Looking worse", worse, lead));
    }
    return headline;
}

Headline judge(const Rows& rows, const Comparison& comparison) {
    const auto certainly = [&](Verdict verdict) {
        return rowsWhere(rows,
                         [=](const Row& r) { return r.verdict == verdict && !r.couldBeChance; });
    };
    const Rows worse = certainly(Verdict::Worse);
    const Rows better = certainly(Verdict::Better);
    const Rows tested =
        rowsWhere(rows, [](const Row& r) { return r.verdict != Verdict::TooFewRuns; });
    if (tested.empty()) {
        return untested(rows, comparison);
    }
    Headline headline = worse.empty() && better.empty() ? unchanged(tested, comparison)
                                                        : changed(worse, better, comparison);
    if (const std::size_t rest = rows.size() - tested.size(); rest > 0) {
        appendPart(headline.detail, " ",
                   fmt::format("Too few runs to test {}.", countText(rest, "metric")));
    }
    return headline;
}

} // namespace

bool isNotable(const Row& row) {
    return std::abs(worsening(row)) >= notablePercent;
}

Headline headlineOf(const Comparison& comparison) {
    Rows fair;
    std::vector<std::string> unfair;
    for (const Row& row : comparison.rows) {
        if (row.caveat.empty()) {
            fair.push_back(&row);
        } else if (row.difference.shift != 0) {
            unfair.push_back(rowLabel(row));
        }
    }
    if (fair.empty() && !comparison.rows.empty()) {
        return {.text = fmt::format("{} and {} are not like for like.", comparison.baseline->name,
                                    comparison.candidate->name),
                .detail = comparison.rows.front().caveat};
    }
    if (fair.empty()) {
        return {.text = fmt::format("{} and {} have nothing to compare.", comparison.baseline->name,
                                    comparison.candidate->name),
                .detail = "Both sides need frames, or a checked scene of the same name, in the "
                          "same scenario."};
    }
    Headline headline = judge(fair, comparison);
    if (!unfair.empty()) {
        appendPart(headline.detail, " ", fmt::format("Not like for like: {}.", listText(unfair)));
    }
    return headline;
}

} // namespace framelens::app
