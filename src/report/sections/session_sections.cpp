#include "src/report/sections/session_sections.h"

#include "framelens/app/video_frames.h"
#include "framelens/app/video_sync.h"
#include "framelens/core/text.h"
#include "framelens/importers/importers.h"
#include "framelens/metrics/load_quantities.h"
#include "framelens/report/headline.h"
#include "framelens/report/session_json.h"
#include "src/report/charts/frame_charts.h"
#include "src/report/charts/pictures.h"
#include "src/report/scored_loads.h"
#include "src/report/words.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace framelens::report {
namespace {

using metrics::Metric;

constexpr std::size_t mostSceneCards = 5;
constexpr std::size_t mostFilmstrips = 12;
constexpr std::size_t groupsPerTable = 4;
constexpr std::size_t mostRangesListed = 8;

std::string millisText(Nanos time) {
    return numberText(toMillis(time));
}

std::string statusText(const Scene& scene) {
    return scene.needsCheck() ? "proposed, needs a check"
                              : std::string(sceneStatusName(scene.status));
}

Table scenesTable(const std::vector<Scene>& scenes) {
    Table table{.columns = {{"Scene", Align::Left, 2},
                            {"Response time", Align::Right, 1.2},
                            {"Resolution", Align::Right},
                            {"Frames", Align::Right, 1.3},
                            {"Status", Align::Left, 2.6}}};
    for (const Scene& scene : scenes) {
        const bool counts = scene.status != SceneStatus::Excluded;
        table.rows.push_back(
            {{scene.name},
             {counts ? millisText(scene.responseTime()) + " ms" : "–"},
             {counts ? "± " + millisText(scene.real(scene.resolution)) + " ms" : "–", Tone::Dim},
             {fmt::format("{} to {}", scene.startFrame, scene.endFrame), Tone::Dim},
             {statusText(scene), scene.needsCheck() ? Tone::Warning : Tone::Dim, scene.reason}});
    }
    return table;
}

/// The groups stand side by side, each as a column of names and one of values.
Table groupsTable(std::span<const std::string_view> groups, const metrics::MetricValues& values) {
    Table table;
    for (const std::string_view group : groups) {
        if (!table.columns.empty()) {
            table.columns.push_back({.weight = 0.25}); // A gap.
        }
        const std::size_t column = table.columns.size();
        table.columns.push_back({std::string(group), Align::Left, 1.7});
        table.columns.push_back({"", Align::Right});
        std::size_t row = 0;
        for (const metrics::MetricInfo& info : metrics::catalogue()) {
            if (info.group == group) {
                table.rows.resize(std::max(table.rows.size(), row + 1),
                                  std::vector<Cell>(3 * groups.size() - 1));
                table.rows[row][column] = {std::string(info.label), Tone::Dim};
                table.rows[row++][column + 1] = {metricText(values, info.metric)};
            }
        }
    }
    return table;
}

template <typename Item>
void addOnce(std::vector<Item>& items, Item item) {
    if (!item.empty() && std::ranges::find(items, item) == items.end()) {
        items.push_back(std::move(item));
    }
}

std::string rangesText(const std::vector<TimeRange>& ranges) {
    Nanos total{};
    std::vector<std::string> each;
    for (const TimeRange range : ranges) {
        total += range.length();
        each.push_back(clockText(range.start, 3) + " to " + clockText(range.end, 3));
    }
    return ranges.empty()
               ? ""
               : numberText(toSeconds(total), 3) + " s" +
                     (ranges.size() > mostRangesListed ? " in " + countText(ranges.size(), "range")
                                                       : ": " + joined(each, ", "));
}

std::vector<Fact> captureFacts(const Capture& capture, const metrics::Timeline& timeline) {
    const std::size_t streams = capture.streams.size();
    const metrics::Refresh& refresh = timeline.refresh;
    return {{"Stream",
             joined({timeline.stream->name, streams > 1 ? fmt::format("one of {}", streams) : ""})},
            {"Refresh rate", (refresh.changes.size() > 1 ? "mostly " : "") +
                                 refreshText(refresh.hz, refreshSourceName(refresh.source))},
            {"Profile", timeline.profile == Profile::Game ? "game: a still screen is a freeze"
                                                          : "app: a still screen is idle time"},
            {"Excluded", timeline.excluded.empty() ? "nothing" : rangesText(timeline.excluded)},
            {"Idle", rangesText(timeline.idle)},
            {"Lost", rangesText(timeline.stream->lost)}};
}

std::vector<Fact> videoFacts(const VideoIndex& index, const Annotations& annotations) {
    std::vector<Fact> facts{
        {"Video",
         joined({fmt::format("{} × {}", index.size.width, index.size.height), index.codec,
                 countText(index.times.size(), "frame"), clockText(index.times.back(), 1)})}};
    if (const auto hz = annotations.captureHz ? annotations.captureHz : index.captureHz) {
        facts.push_back({"Filmed at", fmt::format("{} FPS; times are real, not as played", *hz)});
    }
    for (const Area& area : annotations.areas) {
        facts.push_back({area.kind == Area::Kind::Watch ? "Watched area" : "Ignored area",
                         areaText(area, index.size)});
    }
    return facts;
}

bool isTimed(const SessionInput& input) {
    return app::isTimedAlone(input.session(), input.review());
}

/// In a timed recording, only what is wrong with its files stands at the top; the rest is about
/// the frame rate.
bool goesWithMetrics(const std::string& warning, const SessionInput& input) {
    const auto holds = [&](const std::string& own) { return warning.find(own) != warning.npos; };
    return isTimed(input) && std::ranges::none_of(input.session().origin.warnings, holds) &&
           std::ranges::none_of(input.session().video->index.warnings, holds);
}

/// Several loads have a table instead.
void addLoadCards(Cards& cards, const SessionInput& input) {
    const std::vector loads = scoredLoadsOf(input.reviewed.record, input.options.population.get());
    if (loads.size() != 1 || cards.cards.size() != 1) {
        return;
    }
    for (const std::string_view key :
         {metrics::speedIndexKey, metrics::firstPaintKey, metrics::visuallyCompleteKey,
          metrics::performanceScoreKey}) {
        const auto quantity = metrics::quantityNamed(key);
        if (const std::optional<double> value = loads.front().valueOf(key); value && quantity) {
            cards.cards.push_back({quantity->label, numberText(*value), quantity->unit});
        }
    }
}

} // namespace

std::string metricText(const metrics::MetricValues& values, Metric metric) {
    const Card card = metricCard(values, metric);
    return joined({card.value, card.unit}, card.unit == "%" ? "" : " ");
}

void addHeadline(Part& part, const SessionInput& input) {
    const Annotations& annotations = input.session().annotations;
    Cards rates;
    if (input.review().timeline && !isTimed(input)) {
        const std::array cards = headlineCards(input.review().whole);
        rates.cards = {cards.begin(), cards.end()};
    }
    Cards scenes;
    for (const Scene& scene : annotations.scenes) {
        if (scene.status != SceneStatus::Excluded && annotations.scenes.size() <= mostSceneCards) {
            scenes.cards.push_back({scene.name, millisText(scene.responseTime()),
                                    "ms ± " + millisText(scene.real(scene.resolution)),
                                    statusText(scene),
                                    scene.needsCheck() ? Tone::Warning : Tone::Dim});
        }
    }
    if (isTimed(input)) {
        addLoadCards(scenes, input);
    }
    std::vector<Block> blocks{rates, scenes};
    if (!input.session().capture) {
        std::swap(blocks.front(), blocks.back()); // A recording's own purpose comes first.
    }
    for (const std::string& warning : input.review().warnings) {
        if (!goesWithMetrics(warning, input)) {
            blocks.emplace_back(Notice{.text = warning, .tone = Tone::Warning});
        }
    }
    part.add("", std::move(blocks));
    part.add("Note", {Paragraph{annotations.note}});
}

void addSmoothness(Part& part, const SessionInput& input) {
    const app::Review& review = input.review();
    if (!review.timeline || !input.options.pictures) {
        return;
    }
    const std::array alone{Overlaid{.review = &review}};
    part.add("Smoothness",
             {screenshotsChart(input.reviewed, review.whole.range, "On screen", input.task),
              fpsChart(review), jankChart(review), frameTimeChart(review), stabilityChart(alone),
              percentileChart(alone)});
}

void addMarkers(Part& part, const SessionInput& input) {
    constexpr std::array shown{Metric::MedianFps, Metric::Stability, Metric::Janks, Metric::Low1,
                               Metric::FrameMax};
    Table table{.columns = {{"Marker", Align::Left, 2},
                            {"Start", Align::Right, 0.8},
                            {"End", Align::Right, 0.8}}};
    for (const Metric metric : shown) {
        table.columns.push_back({std::string(infoOf(metric).label), Align::Right, 1.1});
    }
    for (const auto& [marker, measurement] : input.review().markers) {
        std::vector<Cell> row{
            {marker.name, Tone::Normal, marker.excluded ? "excluded from the other figures" : ""},
            {clockText(marker.range.start, 1), Tone::Dim},
            {clockText(marker.range.end, 1), Tone::Dim}};
        for (const Metric metric : shown) {
            row.push_back({metricText(measurement.values, metric)});
        }
        table.rows.push_back(std::move(row));
    }
    part.add("Markers", {std::move(table)});
}

void addScenes(Part& part, const SessionInput& input) {
    const Session& session = input.session();
    const std::vector<Scene>& scenes = session.annotations.scenes;
    std::vector<Block> blocks{scenesTable(scenes)};
    if (scenes.empty() && session.video && !session.capture) {
        blocks.emplace_back(Paragraph{"No scene of this recording has been timed.", Tone::Dim});
    }
    std::size_t strips = 0;
    for (const Scene& scene : scenes) {
        if (input.options.pictures && scene.status != SceneStatus::Excluded &&
            ++strips <= mostFilmstrips) {
            blocks.emplace_back(filmstripChart(session, {scene.name, scene, scene.responseTime()},
                                               input.options.library.get(), input.task));
        }
    }
    if (strips > mostFilmstrips) {
        blocks.emplace_back(Paragraph{
            fmt::format("The first {} of {} scenes are pictured.", mostFilmstrips, strips),
            Tone::Dim});
    }
    part.add("Response time", std::move(blocks));
}

void addMetrics(Part& part, const SessionInput& input) {
    if (!input.review().timeline) {
        return;
    }
    const metrics::MetricValues& values = input.review().whole.values;
    std::vector<std::string_view> groups;
    std::vector<std::string> reasons;
    for (const metrics::MetricInfo& info : metrics::catalogue()) {
        addOnce(groups, info.group);
        addOnce(reasons, std::string(values.whyMissing(info.metric)));
    }
    std::vector<Block> blocks;
    for (std::span<const std::string_view> rest = groups; !rest.empty();) {
        const std::size_t count = std::min(rest.size(), groupsPerTable);
        blocks.emplace_back(groupsTable(rest.first(count), values));
        rest = rest.subspan(count);
    }
    if (!reasons.empty()) {
        blocks.emplace_back(Paragraph{
            "A dash is a figure that was not measured. " + joined(reasons, " "), Tone::Dim});
    }
    for (const std::string& warning : input.review().warnings) {
        if (goesWithMetrics(warning, input)) {
            blocks.emplace_back(Notice{.text = warning, .tone = Tone::Warning});
        }
    }
    part.add("All metrics", std::move(blocks));
}

void addSettings(Part& part, const SessionInput& input) {
    const Session& session = input.session();
    // The file's name alone: a report travels, and the folders above it are nobody's business.
    std::vector<Fact> facts{
        {"Source", joined({session.origin.path.filename().string(),
                           std::string(importers::formatName(session.origin.format))})},
        {"Tags", joined(session.annotations.labels.tags, ", ")}};
    const auto append = [&](const std::vector<Fact>& more) {
        facts.insert(facts.end(), more.begin(), more.end());
    };
    if (const auto& timeline = input.review().timeline) {
        append({{"Frame rate", session.capture ? "" : app::fromVideoText(session)}});
        append(captureFacts(*app::framesOf(session), *timeline));
    }
    if (session.video) {
        append(videoFacts(session.video->index, session.annotations));
        append({{"Video starts", app::videoPlacementText(session)}});
    }
    append(session.origin.facts);
    part.add("How it was measured", {factsTable(facts)});
}

} // namespace framelens::report
