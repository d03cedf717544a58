#include "framelens/app/review.h"

#include "framelens/app/reported.h"
#include "framelens/app/resources.h"
#include "framelens/app/video_frames.h"
#include "framelens/core/error.h"
#include "framelens/core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace framelens::app {
namespace {

metrics::Measurement withoutFrameLog(const Session& session, TimeRange range) {
    return {.range = range, .values = metrics::MetricValues(whyNoFrames(session))};
}

const Stream* streamNamed(const Capture& capture, std::string_view name) {
    const auto found = std::ranges::find(capture.streams, name, &Stream::name);
    return found == capture.streams.end() ? nullptr : &*found;
}

/// The pointer keeps the whole capture alive.
std::shared_ptr<const Stream> chosenStream(const Session& session) {
    const std::shared_ptr<const Capture> capture = framesOf(session);
    const std::optional<std::string>& name = session.annotations.choices.stream;
    const Stream* named = name ? streamNamed(*capture, *name) : nullptr;
    return {capture, named != nullptr ? named : &capture->streams.front()};
}

metrics::TimelineSettings settingsOf(const Session& session) {
    const Choices& choices = session.annotations.choices;
    if (choices.refreshHz) {
        requireRefreshRate(*choices.refreshHz);
    }
    metrics::TimelineSettings settings{
        .profile = choices.profile.value_or(session.capture ? session.capture->defaultProfile
                                                            : videoProfile),
        .refreshHz = choices.refreshHz};
    for (const Marker& marker : session.annotations.markers) {
        if (marker.excluded) {
            settings.excluded.push_back(marker.range);
        }
    }
    return settings;
}

std::vector<MarkerReview> reviewMarkers(const Session& session, const metrics::Timeline& timeline,
                                        const Task& task) {
    const std::vector<Marker>& markers = session.annotations.markers;
    std::optional<metrics::Timeline> nothingExcluded;
    if (std::ranges::any_of(markers, &Marker::excluded)) {
        metrics::TimelineSettings settings = settingsOf(session);
        settings.excluded.clear();
        nothingExcluded = metrics::buildTimeline(timeline.stream, settings);
    }
    std::vector<MarkerReview> reviews;
    for (const Marker& marker : markers) {
        task.report(static_cast<double>(reviews.size()) / static_cast<double>(markers.size()));
        reviews.push_back({marker, metrics::measure(marker.excluded ? *nothingExcluded : timeline,
                                                    marker.range)});
    }
    return reviews;
}

Review reviewCapture(const Session& session, const Task& task) {
    Review result;
    result.timeline = std::make_shared<const metrics::Timeline>(
        metrics::buildTimeline(chosenStream(session), settingsOf(session)));
    task.report(0.4);
    result.whole = metrics::measure(*result.timeline, result.timeline->stream->span());
    result.markers = reviewMarkers(session, *result.timeline, task.part(0.8, 1));
    return result;
}

Review reviewWithoutFrames(const Session& session) {
    const std::vector<Nanos>& times =
        session.video ? session.video->index.times : session.screenshotTimes;
    Review result{.whole =
                      withoutFrameLog(session, {Nanos{}, times.empty() ? Nanos{} : times.back()})};
    for (const Marker& marker : session.annotations.markers) {
        result.markers.push_back({marker, withoutFrameLog(session, marker.range)});
    }
    return result;
}

std::vector<std::string> warningsOf(const Session& session, const metrics::Timeline* timeline) {
    std::vector<std::string> warnings = session.origin.warnings;
    const auto add = [&](const std::vector<std::string>& more) {
        warnings.insert(warnings.end(), more.begin(), more.end());
    };
    if (session.video) {
        add(session.video->index.warnings);
    }
    if (framesAreFromVideo(session)) {
        add(fromVideoWarnings(session));
    }
    if (timeline != nullptr) {
        const std::optional<std::string>& chosen = session.annotations.choices.stream;
        if (chosen && *chosen != timeline->stream->name) {
            add({fmt::format("The capture has no stream \"{}\", so \"{}\" is measured instead.",
                             *chosen, timeline->stream->name)});
        }
        add(timeline->warnings);
    }
    return warnings;
}

constexpr std::string_view zeroMedianWarning =
    "The median is 0 FPS, so stability is the share of seconds with no frame, not a sign of "
    "smoothness.";

void warnOfZeroMedian(Review& review) {
    if (review.whole.values[metrics::Metric::MedianFps] == 0.0) {
        review.warnings.emplace_back(zeroMedianWarning);
    }
}

std::optional<std::string> shortRangeWarning(const metrics::Measurement& measurement) {
    constexpr double fewFrames = 10;
    const std::optional<double> frames = measurement.values[metrics::Metric::Frames];
    const std::optional<double> seconds = measurement.values[metrics::Metric::Duration];
    if (frames && *frames < fewFrames) {
        return fmt::format("This range holds {}, so its frame rate is unreliable: a frame counts "
                           "only where it ends.",
                           countText(static_cast<std::size_t>(*frames), "frame"));
    }
    if (seconds && *seconds < 1) {
        return "This range measures less than a second, so its frame rate is unreliable.";
    }
    return std::nullopt;
}

std::size_t sizeOf(const Stream& stream) {
    return stream.isSampled() ? stream.fpsReadings.times.size() : stream.ends.size();
}

SummaryMetrics byKey(const metrics::MetricValues& values) {
    SummaryMetrics summary;
    for (const metrics::MetricInfo& info : metrics::catalogue()) {
        if (const std::optional<double> value = values[info.metric]) {
            summary.emplace(info.key, *value);
        }
    }
    return summary;
}

void addResourceFigures(Figures& figures, const Session& session, const Review& reviewed) {
    const std::vector<metrics::Resource> resources = resourcesOf(session);
    if (resources.empty()) {
        return;
    }
    const CounterScope scope = counterScopeOf(session, reviewed);
    const metrics::Timeline& timeline = *scope.timeline;
    figures.metrics.merge(figuresByKey(reviewResources(resources, timeline, scope.range)));
    for (auto& [marker, values] : figures.markers) {
        values.merge(
            figuresByKey(reviewResources(resources, timeline, marker.range, marker.excluded)));
    }
}

} // namespace

void requireRefreshRate(double hz) {
    if (std::isnan(hz) || hz < minRefreshHz || hz > maxRefreshHz) {
        throw Error(
            {.cause = fmt::format("A refresh rate of {} Hz is not possible.", hz),
             .remedy = fmt::format("Give one from {} to {} Hz.", minRefreshHz, maxRefreshHz)});
    }
}

Review review(const Session& session, const Task& task) {
    task.checkpoint();
    Review result =
        hasFrames(session) ? reviewCapture(session, task) : reviewWithoutFrames(session);
    result.warnings = warningsOf(session, result.timeline.get());
    warnOfZeroMedian(result);
    return result;
}

void narrowReview(Review& review, TimeRange range) {
    review.whole = metrics::measure(*review.timeline, range);
    std::erase(review.warnings, zeroMedianWarning);
    warnOfZeroMedian(review);
    if (const std::optional<std::string> warning = shortRangeWarning(review.whole)) {
        review.warnings.push_back(*warning);
    }
}

std::string findStream(const Capture& capture, std::string_view text) {
    if (const Stream* exact = streamNamed(capture, text)) {
        return exact->name;
    }
    const std::string wanted = asciiLower(text);
    const Stream* best = nullptr;
    std::string names;
    for (const Stream& stream : capture.streams) {
        addToList(names, fmt::format("\"{}\"", stream.name));
        if (asciiLower(stream.name).find(wanted) != std::string::npos &&
            (best == nullptr || sizeOf(stream) > sizeOf(*best))) {
            best = &stream;
        }
    }
    if (best == nullptr) {
        throw Error({.cause = fmt::format("No stream's name contains \"{}\".", text),
                     .remedy = fmt::format("Choose from {}.", names)});
    }
    return best->name;
}

Figures figuresOf(const Session& session, const Task& task) {
    const Review reviewed = review(session, task);
    Figures figures{.metrics = byKey(reviewed.whole.values)};
    if (const metrics::Timeline* timeline = reviewed.timeline.get()) {
        figures.conditions = {.stream = timeline->stream->name,
                              .profile = timeline->profile,
                              .refreshHz = timeline->refresh.hz,
                              .refreshSource =
                                  std::string(metrics::refreshSourceName(timeline->refresh.source)),
                              .capturedShare = reviewed.whole.capturedShare};
    }
    for (const MarkerReview& marker : reviewed.markers) {
        figures.markers.push_back({marker.marker, byKey(marker.measurement.values)});
    }
    if (framesAreFromVideo(session)) {
        figures.metrics.emplace(doubtfulFramesKey, session.video->index.changes->doubtfulShare);
    }
    addReportedSummary(figures.metrics, session.origin.reported);
    addResourceFigures(figures, session, reviewed);
    return figures;
}

std::optional<double> summaryValue(const SummaryMetrics& summary, metrics::Metric metric) {
    const auto found = summary.find(metrics::infoOf(metric).key);
    return found == summary.end() ? std::nullopt : std::optional(found->second);
}

} // namespace framelens::app
