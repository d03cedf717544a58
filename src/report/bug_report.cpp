#include "framelens/core/text.h"
#include "framelens/importers/importers.h"
#include "framelens/report/drop_text.h"
#include "framelens/report/resources.h"
#include "src/report/escaping.h"
#include "src/report/sections/session_sections.h"
#include "src/report/words.h"

#include <fmt/core.h>

namespace framelens::report {
namespace {

using namespace std::chrono_literals;
using metrics::Metric;

std::string timesText(TimeRange range) {
    return fmt::format("{} to {} ({})", clockText(range.start, 3), clockText(range.end, 3),
                       spanText(range.length()));
}

/// Those that were measured.
std::string figuresText(const metrics::MetricValues& values, std::initializer_list<Metric> shown) {
    std::vector<std::string> parts;
    for (const Metric metric : shown) {
        if (values[metric]) {
            parts.push_back(fmt::format("{} {}", infoOf(metric).label, metricText(values, metric)));
        }
    }
    return joined(parts);
}

std::vector<Fact> dropFacts(const app::Drop& drop, bool hasTarget) {
    const metrics::Episode& episode = drop.episode;
    return {{"Verdict", verdictText(drop.verdict)},
            {"Note", drop.note},
            {"Time", timesText(episode.range)},
            {"Marker", drop.marker},
            {"Time lost",
             fmt::format("{} against {}", spanText(episode.timeLost),
                         hasTarget ? fmt::format("a target of {} FPS", fpsText(episode.expectedFps))
                                   : usualFrameText(episode.expectedFps))},
            {"Worst frame", episode.worstFrame
                                ? fmt::format("{}, ending at {}", worstFrameText(episode),
                                              clockText(episode.worstAt, 3))
                                : ""},
            {"Lowest second", episode.lowestFps ? fpsText(*episode.lowestFps) + " FPS" : ""},
            {"Android's cause", causesText(episode.causes)}};
}

/// The peaks of load and heat in `range`, each beside the session's own figures.
std::string countersText(const Session& session, const metrics::Timeline& timeline,
                         TimeRange range) {
    using enum metrics::CounterKind;
    const std::vector<TimeRange> during = metrics::measuredParts(timeline, range);
    const std::vector<TimeRange> all = metrics::measuredParts(timeline, timeline.stream->span());
    std::vector<std::string> parts;
    for (const metrics::Resource& resource : app::resourcesOf(session)) {
        const metrics::CounterTraits& traits = resource.traits();
        const bool isLoadOrHeat =
            traits.kind == Cpu || traits.kind == Gpu || traits.kind == Temperature;
        if (!isLoadOrHeat || traits.ofOneCore || during.empty()) {
            continue;
        }
        const auto then = metrics::summarise(resource, during);
        const auto whole = metrics::summarise(resource, all);
        const std::string unit = resource.levelUnit();
        parts.push_back(then && whole ? fmt::format("{} peak {} (session mean {}, peak {})",
                                                    traits.label, amountText(then->peak, unit),
                                                    amountText(whole->mean, unit),
                                                    amountText(whole->peak, unit))
                                      : fmt::format("{} not read", traits.label));
    }
    return joined(parts);
}

std::vector<Fact> sessionFacts(const Session& session, const app::Review& review) {
    const Labels& labels = session.annotations.labels;
    const metrics::Timeline& timeline = *review.timeline;
    const metrics::Refresh& refresh = timeline.refresh;
    const std::string excluded = excludedRangesText(session.annotations.markers);
    return {{"App", labels.app},
            {"Version", labels.version},
            {"Device", labels.device},
            {"Scenario", labels.scenario},
            {"Whole session",
             joined({clockText(review.whole.range.length()),
                     figuresText(review.whole.values, {Metric::MedianFps, Metric::Stability,
                                                       Metric::Janks, Metric::Low1})})},
            {"Settings",
             joined({(refresh.changes.size() > 1 ? "mostly " : "") +
                         refreshText(refresh.hz, refreshSourceName(refresh.source)),
                     fmt::format("{} profile", profileName(timeline.profile)),
                     session.capture && session.capture->streams.size() > 1 ? timeline.stream->name
                                                                            : "",
                     capturedText(review.whole.capturedShare)})},
            {"Excluded", excluded.empty() ? "nothing" : excluded},
            {"Warnings", joined(review.warnings, " ")},
            {"Source", joined({session.origin.path.filename().string(),
                               std::string(importers::formatName(session.origin.format))})}};
}

} // namespace

std::string BugReport::text() const {
    std::string text = title + "\n\n";
    for (const Fact& fact : facts) {
        text += fmt::format("{}: {}\n", fact.name, fact.value);
    }
    return text;
}

std::string BugReport::html(const Bytes& png) const {
    std::string html = fmt::format("<p><b>{}</b></p>\n<p><img alt=\"Charts and picture\" "
                                   "width=\"760\" src=\"data:image/png;base64,{}\"></p>\n<table>\n",
                                   htmlText(title), base64(png));
    for (const Fact& fact : facts) {
        html += fmt::format("<tr><th align=\"left\">{}</th><td>{}</td></tr>\n", htmlText(fact.name),
                            htmlText(fact.value));
    }
    return html + "</table>\n";
}

BugReport bugReport(const Session& session, const app::Review& review,
                    const std::optional<app::Drop>& drop, TimeRange range) {
    const Labels& labels = session.annotations.labels;
    BugReport report;
    if (drop) {
        report.title = fmt::format("{}: {} lost at {}{}", titleOf(labels),
                                   spanText(drop->episode.timeLost), dropTimeText(drop->episode),
                                   drop->marker.empty() ? "" : " in " + drop->marker);
        report.facts = dropFacts(*drop, session.annotations.choices.targetFps.has_value());
    } else {
        report.title = fmt::format("{}: {}", titleOf(labels), timesText(range));
        report.facts = {{"This range", figuresText(metrics::measure(*review.timeline, range).values,
                                                   {Metric::MedianFps, Metric::AverageFps,
                                                    Metric::Janks, Metric::FrameMax})},
                        {"Note", session.annotations.note}};
    }
    // A reading often describes the time before it, so the second after a drop counts too.
    const TimeRange around =
        drop ? TimeRange{drop->episode.range.start - 500ms, drop->episode.range.end + 1s} : range;
    report.facts.push_back({"Coincides with", countersText(session, *review.timeline, around)});
    std::ranges::move(sessionFacts(session, review), std::back_inserter(report.facts));
    std::erase_if(report.facts, [](const Fact& fact) { return fact.value.empty(); });
    return report;
}

} // namespace framelens::report
