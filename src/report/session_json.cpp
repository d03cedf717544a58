#include "framelens/report/session_json.h"

#include "framelens/app/temporary_video.h"
#include "framelens/app/video_frames.h"
#include "framelens/report/drop_text.h"
#include "framelens/report/reported.h"
#include "framelens/report/resources.h"
#include "src/report/findings.h"

#include <fmt/core.h>

#include <cmath>

namespace framelens::report {
namespace {

/// Whole values, such as counts of frames, are written without ".0".
Json numberJson(std::optional<double> value) {
    const bool isWhole = value && std::abs(*value) < 1e15 && *value == std::round(*value);
    return isWhole ? Json(std::llround(*value)) : Json(value);
}

/// Every metric, null where `valueOf` has none.
template <typename ValueOf>
Json metricsJson(ValueOf valueOf) {
    Json json = Json::object();
    for (const metrics::MetricInfo& info : metrics::catalogue()) {
        json.add({{info.key, numberJson(valueOf(info))}});
    }
    return json;
}

Json measuredJson(const metrics::MetricValues& values) {
    return metricsJson([&](const metrics::MetricInfo& info) { return values[info.metric]; });
}

Json reasonsJson(const metrics::MetricValues& values) {
    Json json = Json::object();
    for (const metrics::MetricInfo& info : metrics::catalogue()) {
        if (!values[info.metric]) {
            json.add({{info.key, values.whyMissing(info.metric)}});
        }
    }
    return json;
}

Json rangeJson(TimeRange range) {
    return Json::object({{"start_s", toSeconds(range.start)}, {"end_s", toSeconds(range.end)}});
}

Json markerJson(const app::MarkerReview& review) {
    const Marker& marker = review.marker;
    return Json::object({{"name", marker.name},
                         {"start_s", toSeconds(marker.range.start)},
                         {"end_s", toSeconds(marker.range.end)},
                         {"excluded", marker.excluded},
                         {"metrics", measuredJson(review.measurement.values)}});
}

Json factJson(const Fact& fact) {
    return Json::object({{"name", fact.name}, {"value", fact.value}});
}

Json videoJson(const Session& session) {
    if (!session.video) {
        return {};
    }
    const VideoIndex& index = session.video->index;
    const Annotations& annotations = session.annotations;
    const auto areaJson = [&](const Area& area) {
        return Json::object({{"kind", area.kind == Area::Kind::Watch ? "watch" : "ignore"},
                             {"pixels", areaText(area, index.size)}});
    };
    return Json::object(
        {{"path", app::shownPathOf(session.video).string()},
         {"codec", index.codec},
         {"width", index.size.width},
         {"height", index.size.height},
         {"frames", index.frameCount()},
         {"last_frame_s", toSeconds(index.times.back())},
         {"offset_s", toSeconds(annotations.videoOffset)},
         {"alignment", videoAlignmentName(annotations.videoAlignment)},
         {"capture_fps",
          numberJson(annotations.captureHz ? annotations.captureHz : index.captureHz)},
         {"recording_fps", numberJson(app::recordingRate(session))},
         {"noise_levels", index.changes ? numberJson(index.changes->tolerance) : Json()},
         {"doubtful_pct", index.changes ? numberJson(100 * index.changes->doubtfulShare) : Json()},
         {"areas", Json::array(annotations.areas, areaJson)}});
}

/// A session that is not stored has no id.
Json identityJson(SessionId id, const Labels& labels, const std::string& format) {
    Json json = Json::object();
    if (id != SessionId{}) {
        json.add({{"id", static_cast<std::int64_t>(id)}});
    }
    json.add({{"name", labels.name},
              {"app", labels.app},
              {"version", labels.version},
              {"device", labels.device},
              {"scenario", labels.scenario},
              {"tags", Json::array(labels.tags)},
              {"format", format}});
    return json;
}

void addTimeline(Json& json, const Session& session, const metrics::Timeline* timeline) {
    if (timeline == nullptr) {
        const Json none = Json::array(std::vector<Json>());
        json.add({{"frames_from", {}},
                  {"stream", {}},
                  {"streams", none},
                  {"profile", {}},
                  {"refresh_hz", {}},
                  {"refresh_source", {}},
                  {"lost", none},
                  {"idle", none},
                  {"excluded", none}});
        return;
    }
    json.add({{"frames_from", session.capture ? "log" : "video"},
              {"stream", timeline->stream->name},
              {"streams", Json::array(app::framesOf(session)->streams, &Stream::name)},
              {"profile", profileName(timeline->profile)},
              {"refresh_hz", numberJson(timeline->refresh.hz)},
              {"refresh_source", metrics::refreshSourceName(timeline->refresh.source)},
              {"lost", Json::array(timeline->stream->lost, rangeJson)},
              {"idle", Json::array(timeline->idle, rangeJson)},
              {"excluded", Json::array(timeline->excluded, rangeJson)}});
}

void addMeasurement(Json& json, const metrics::Measurement& measurement) {
    const std::optional<double> stability = measurement.values[metrics::Metric::Stability];
    const auto fpsOf = [](const metrics::Second& second) { return numberJson(second.fps); };
    const auto percent = [](double share) { return numberJson(100 * share); };
    json.add({{"range", rangeJson(measurement.range)},
              {"metrics", measuredJson(measurement.values)},
              {"missing", reasonsJson(measurement.values)},
              {"stability_rating",
               stability ? Json(ratingText(metrics::rateStability(*stability))) : Json()},
              {"fps", Json::array(measurement.seconds, fpsOf)},
              {"janks_per_second", Json::array(measurement.seconds, &metrics::Second::janks)},
              {"stability_chart", Json::array(measurement.fpsShares, percent)}});
}

} // namespace

bool hasTime(const Scene& scene) {
    return scene.status != SceneStatus::Excluded || scene.startFrame != scene.endFrame;
}

std::string areaText(const Area& area, Size picture) {
    const long left = std::lround(area.x * picture.width);
    const long top = std::lround(area.y * picture.height);
    const long right = std::lround((area.x + area.width) * picture.width);
    const long bottom = std::lround((area.y + area.height) * picture.height);
    return fmt::format("{},{},{},{}", left, top, std::max(right - left, 1L),
                       std::max(bottom - top, 1L));
}

Json sceneJson(const Scene& scene) {
    return Json::object(
        {{"name", scene.name.empty() ? Json() : Json(scene.name)},
         {"start_frame", scene.startFrame},
         {"first_change_frame", scene.firstChangeFrame},
         {"end_frame", scene.endFrame},
         {"start_ms", toMillis(scene.startTime)},
         {"end_ms", toMillis(scene.endTime)},
         {"time_scale", scene.timeScale},
         {"response_ms", hasTime(scene) ? Json(toMillis(scene.responseTime())) : Json()},
         {"resolution_ms", toMillis(scene.real(scene.resolution))},
         {"status", sceneStatusName(scene.status)},
         {"confidence", scene.confidence},
         {"reason", scene.reason}});
}

Json reviewJson(const Session& session, const app::Review& review) {
    Json json = identityJson(session.id, session.annotations.labels, session.origin.format);
    json.add({{"note", session.annotations.note},
              {"source", session.origin.path.string()},
              {"facts", Json::array(session.origin.facts, factJson)}});
    addTimeline(json, session, review.timeline.get());
    addMeasurement(json, review.whole);
    addDropsJson(json, session, review);
    json.add({{"resources", resourcesJson(session, review)}});
    json.add({{"screenshots", session.screenshotTimes.size()},
              {"video", videoJson(session)},
              {"findings", findingsJson(session, review)},
              {"markers", Json::array(review.markers, markerJson)},
              {"scenes", Json::array(session.annotations.scenes, sceneJson)},
              {"reported", reportedJson(session.origin.reported)},
              {"failed_runs", session.origin.failedRuns},
              {"warnings", Json::array(review.warnings)}});
    return json;
}

Json summaryJson(const SessionSummary& summary) {
    const auto stored = [&](const metrics::MetricInfo& info) {
        return app::summaryValue(summary.metrics, info.metric);
    };
    Json json = identityJson(summary.id, summary.labels, summary.format);
    json.add({{"imported_at", summary.importedAt},
              {"length_s", toSeconds(summary.length)},
              {"has_capture", summary.hasCapture},
              {"has_video", summary.hasVideo},
              {"reported", reportedJson(app::reportedSummaryOf(summary))},
              {"metrics", metricsJson(stored)},
              {"scenes", Json::array(summary.scenes, sceneJson)}});
    return json;
}

Json problemJson(const Problem& problem) {
    return Json::object({{"file", problem.file.string()},
                         {"line", problem.line},
                         {"cause", problem.cause},
                         {"remedy", problem.remedy}});
}

} // namespace framelens::report
