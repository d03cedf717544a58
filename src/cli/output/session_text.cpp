#include "src/cli/output/session_text.h"

#include "framelens/app/findings.h"
#include "framelens/app/reported.h"
#include "framelens/app/video_frames.h"
#include "framelens/app/video_sync.h"
#include "framelens/core/text.h"
#include "framelens/importers/importers.h"
#include "src/cli/library_access.h"
#include "src/cli/output/drops_text.h"
#include "src/cli/output/reported_output.h"
#include "src/cli/output/resource_text.h"
#include "src/cli/output/scene_output.h"
#include "src/cli/scene_options.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace framelens::cli {
namespace {

using metrics::Metric;

/// The figures given for each marker.
constexpr std::array markerMetrics{Metric::MedianFps, Metric::Stability, Metric::Janks,
                                   Metric::Low1};

/// And for each session. Janks rest on each one's refresh rate, often an estimate, so they would
/// invite a false comparison.
constexpr std::array sessionMetrics{Metric::MedianFps, Metric::Stability, Metric::Low1};

std::vector<Table::Column> withMetricColumns(std::span<const Metric> shown,
                                             std::vector<Table::Column> columns) {
    for (const Metric metric : shown) {
        columns.push_back({std::string(infoOf(metric).label), Table::Right});
    }
    return columns;
}

std::string headlineText(Metric metric, std::optional<double> value) {
    return valueText(metric, value) + (value && infoOf(metric).unit == "%" ? "%" : "");
}

std::string section(std::string_view title, const Table& table) {
    return table.empty() ? "" : fmt::format("\n{}\n{}", title, table.text("  "));
}

std::string rangesText(const std::vector<TimeRange>& ranges) {
    Nanos total{};
    for (const TimeRange range : ranges) {
        total += range.length();
    }
    return ranges.empty() ? ""
                          : fmt::format("{} s in {}", numberText(toSeconds(total), 3),
                                        countText(ranges.size(), "range"));
}

std::string_view refreshSourceText(metrics::RefreshSource source) {
    if (source == metrics::RefreshSource::Estimate) {
        return "estimated";
    }
    return source == metrics::RefreshSource::User ? "as given" : "from the capture";
}

void addTimelineFacts(std::vector<Fact>& facts, const Capture& capture,
                      const metrics::Timeline& timeline, TimeRange range) {
    facts.push_back({"Stream", timeline.stream->name});
    for (const Stream& stream : capture.streams) {
        if (stream.name != timeline.stream->name) {
            facts.push_back({"Other stream", stream.name});
        }
    }
    facts.insert(facts.end(),
                 {{"Profile", std::string(profileName(timeline.profile))},
                  {"Refresh rate", fmt::format("{:.5g} Hz, {}", timeline.refresh.hz,
                                               refreshSourceText(timeline.refresh.source))},
                  {"Idle", rangesText(timeline.idle)},
                  {"Lost", rangesText(timeline.stream->lost)},
                  {"Excluded", rangesText(timeline.excluded)},
                  {"Measured", clockText(range.start, 3) + " to " + clockText(range.end, 3)}});
}

std::string videoText(const Video& video) {
    const VideoIndex& index = video.index;
    return fmt::format("{} ({}, {}x{}, {})", video.path.string(), index.codec, index.size.width,
                       index.size.height, countText(index.times.size(), "frame"));
}

void addVideoFacts(std::vector<Fact>& facts, const VideoIndex& index,
                   const Annotations& annotations) {
    if (annotations.captureHz) {
        facts.push_back({"Capture rate", fmt::format("{} FPS, as given", *annotations.captureHz)});
    } else if (index.captureHz) {
        facts.push_back({"Capture rate", fmt::format("{} FPS, from the file", *index.captureHz)});
    }
    for (const Area& area : annotations.areas) {
        facts.push_back({area.kind == Area::Kind::Watch ? "Watched area" : "Ignored area",
                         areaText(area, index.size)});
    }
}

Table factsTable(const Session& session, const app::Review& review) {
    const Labels& labels = session.annotations.labels;
    const std::size_t screenshots = session.screenshotTimes.size();
    std::vector<Fact> facts{{"Session", session.id == SessionId{} ? "" : idText(session.id)},
                            {"Name", labels.name},
                            {"App", labels.app},
                            {"Version", labels.version},
                            {"Device", labels.device},
                            {"Scenario", labels.scenario},
                            {"Tags", joined(labels.tags, ", ")},
                            {"Note", session.annotations.note},
                            {"Source", session.origin.path.string()},
                            {"Format", importers::formatName(session.origin.format)},
                            {"Video", session.video ? videoText(*session.video) : ""},
                            {"Video starts", app::videoPlacementText(session)},
                            {"Screenshots", screenshots > 0 ? std::to_string(screenshots) : ""}};
    if (session.video) {
        addVideoFacts(facts, session.video->index, session.annotations);
    }
    facts.insert(facts.end(), session.origin.facts.begin(), session.origin.facts.end());
    if (app::framesAreFromVideo(session)) {
        facts.push_back({"Frame rate", app::fromVideoText(session)});
    }
    if (review.timeline) {
        addTimelineFacts(facts, *app::framesOf(session), *review.timeline, review.whole.range);
    }
    Table table;
    for (const Fact& fact : facts) {
        if (!fact.value.empty()) {
            table.addRow({fact.name, fact.value});
        }
    }
    return table;
}

/// The unit and any rating of a value, or the reason why there is none.
std::string remarkOn(const metrics::MetricInfo& info, const metrics::MetricValues& values) {
    const std::optional<double> value = values[info.metric];
    if (!value) {
        return std::string(values.whyMissing(info.metric));
    }
    if (info.metric == Metric::Stability) {
        return fmt::format("{} ({})", info.unit, ratingText(metrics::rateStability(*value)));
    }
    return std::string(info.unit);
}

std::string metricsText(const metrics::MetricValues& values) {
    std::vector<std::string_view> groups;
    for (const metrics::MetricInfo& info : metrics::catalogue()) {
        if (std::ranges::find(groups, info.group) == groups.end()) {
            groups.push_back(info.group);
        }
    }
    Table table({{}, {.align = Table::Right}});
    for (const std::string_view group : groups) {
        table.addRow({});
        table.addRow({std::string(group)});
        for (const metrics::MetricInfo& info : metrics::catalogue()) {
            if (info.group == group) {
                table.addRow({"  " + std::string(info.label),
                              valueText(info.metric, values[info.metric]), remarkOn(info, values)});
            }
        }
    }
    return table.text();
}

Table findingsTable(const std::vector<metrics::Finding>& findings) {
    Table table;
    for (const metrics::Finding& finding : findings) {
        table.addRow(
            {fmt::format("{} (see {} to {})", finding.title, clockText(finding.place.start, 1),
                         clockText(finding.place.end, 1))});
        table.addRow({"  " + finding.detail});
    }
    return table;
}

Table markersTable(const std::vector<app::MarkerReview>& markers) {
    Table table(withMetricColumns(markerMetrics,
                                  {{"Name"}, {"Start", Table::Right}, {"End", Table::Right}}));
    for (const auto& [marker, measurement] : markers) {
        std::vector<std::string> row{marker.name + (marker.excluded ? " (excluded)" : ""),
                                     clockText(marker.range.start, 3),
                                     clockText(marker.range.end, 3)};
        for (const Metric metric : markerMetrics) {
            row.push_back(headlineText(metric, measurement.values[metric]));
        }
        table.addRow(std::move(row));
    }
    return table;
}

std::string firstResponseText(const std::vector<Scene>& scenes) {
    const auto counts = [](const Scene& scene) { return scene.status != SceneStatus::Excluded; };
    const auto first = std::ranges::find_if(scenes, counts);
    return first == scenes.end()
               ? ""
               : numberText(toMillis(first->responseTime())) + " ms" +
                     (std::ranges::count_if(scenes, counts) > 1 ? " (first)" : "");
}

} // namespace

std::string reviewText(const Session& session, const app::Review& review) {
    const metrics::MetricValues& values = review.whole.values;
    const std::string figures =
        review.timeline ? metricsText(values)
                        : fmt::format("\nFrame rate  {}  {}\n", valueText(Metric::Frames, {}),
                                      values.whyMissing(Metric::Frames));
    return factsTable(session, review).text() +
           section("Findings", findingsTable(app::findingsOf(session, review))) + figures +
           dropsText(session, review) +
           reportedRunsText("Reported timings", session.origin.reported) +
           section("Resources", resourcesTable(session, review)) +
           section("Markers", markersTable(review.markers)) +
           section("Scenes", scenesTable(session.annotations.scenes));
}

std::string summariesText(std::span<const SessionSummary> summaries) {
    std::vector<Table::Column> columns =
        withMetricColumns(sessionMetrics, {{"ID", Table::Right},
                                           {"Name"},
                                           {"App"},
                                           {"Version"},
                                           {"Device"},
                                           {"Scenario"},
                                           {"Tags"},
                                           {"Length", Table::Right}});
    columns.push_back({"Scenes", Table::Right});
    columns.push_back({"Response time", Table::Right});
    columns.push_back({"Reported", Table::Right});
    Table table(std::move(columns));
    for (const SessionSummary& summary : summaries) {
        const Labels& labels = summary.labels;
        std::vector<std::string> row{idText(summary.id),
                                     labels.name,
                                     labels.app,
                                     labels.version,
                                     labels.device,
                                     labels.scenario,
                                     joined(labels.tags, ", "),
                                     summary.length > Nanos{} ? clockText(summary.length) : ""};
        // A launch is mostly a still screen, whose frame rate would only mislead.
        const bool isTimed =
            !summary.hasCapture && app::isTimedRecording(summary.scenes, summary.metrics);
        for (const Metric metric : sessionMetrics) {
            row.push_back(
                isTimed ? "" : headlineText(metric, app::summaryValue(summary.metrics, metric)));
        }
        row.push_back(summary.scenes.empty() ? "" : std::to_string(summary.scenes.size()));
        row.push_back(isTimed ? firstResponseText(summary.scenes) : "");
        row.push_back(app::reportedText(app::reportedSummaryOf(summary)));
        table.addRow(std::move(row));
    }
    return table.empty() ? "" : table.text();
}

} // namespace framelens::cli
