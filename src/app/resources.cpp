#include "framelens/app/resources.h"

#include "framelens/app/video_frames.h"
#include "src/app/counter_coverage.h"

namespace framelens::app {
namespace {

using namespace std::chrono_literals;

constexpr Nanos usualEnd = 5min;

RangeEnd measureEnd(std::span<const metrics::Resource> resources, const metrics::Timeline& timeline,
                    TimeRange range) {
    RangeEnd end{range, metrics::measure(timeline, range).values[metrics::Metric::AverageFps]};
    for (const ResourceReview& review : reviewResources(resources, timeline, range)) {
        end.means.push_back(review.summary ? std::optional(review.summary->mean) : std::nullopt);
    }
    return end;
}

bool hasRecordedTime(const Session& session) {
    return session.video && session.video->index.times.size() > 1 &&
           session.video->index.times.back() > session.video->index.times.front();
}

} // namespace

CounterScope counterScopeOf(const Session& session, const Review& review) {
    if (review.timeline || !hasRecordedTime(session)) {
        return {review.timeline, review.whole.range};
    }
    const VideoClock clock = videoClockOf(session);
    auto stream = std::make_shared<Stream>();
    Nanos before = clock.toSession(session.video->index.times.front());
    for (const Nanos videoTime : session.video->index.times) {
        if (const Nanos time = clock.toSession(videoTime); time > before) {
            stream->ends.push_back(time);
            stream->frameTimes.push_back(time - before);
            before = time;
        }
    }
    metrics::TimelineSettings settings;
    for (const Marker& marker : session.annotations.markers) {
        if (marker.excluded) {
            settings.excluded.push_back(marker.range);
        }
    }
    return {std::make_shared<const metrics::Timeline>(metrics::buildTimeline(stream, settings)),
            stream->span()};
}

std::vector<metrics::Resource> resourcesOf(const Session& session) {
    return hasFrames(session) || hasRecordedTime(session)
               ? metrics::resourcesOf(countersOf(session))
               : std::vector<metrics::Resource>{};
}

std::vector<ResourceReview> reviewResources(std::span<const metrics::Resource> resources,
                                            const metrics::Timeline& timeline, TimeRange range,
                                            bool keepsExcluded) {
    const std::vector<TimeRange> parts = metrics::measuredParts(timeline, range, keepsExcluded);
    std::vector<ResourceReview> reviews;
    for (const metrics::Resource& resource : resources) {
        ResourceReview& review = reviews.emplace_back();
        review.summary = metrics::summarise(resource, parts);
        if (review.summary) {
            review.figures = metrics::figuresOf(resource, *review.summary);
        }
    }
    return reviews;
}

SummaryMetrics figuresByKey(std::span<const ResourceReview> reviews) {
    SummaryMetrics values;
    for (const ResourceReview& review : reviews) {
        if (review.summary && review.summary->coveredShare >= leastCoveredShare) {
            for (const auto& [quantity, value] : review.figures) {
                values.emplace(quantity.key, value);
                if (review.summary->coveredShare < 1) {
                    values.emplace(coverageKeyOf(quantity.key), review.summary->coveredShare);
                }
            }
        }
    }
    return values;
}

std::optional<Drift> driftOf(std::span<const metrics::Resource> resources,
                             const metrics::Timeline& timeline, TimeRange range) {
    const std::vector<TimeRange> parts = metrics::measuredParts(timeline, range);
    if (parts.empty()) {
        return std::nullopt;
    }
    const TimeRange whole{parts.front().start, parts.back().end};
    const Nanos length = whole.length() >= 2 * usualEnd
                             ? usualEnd
                             : std::chrono::floor<std::chrono::seconds>(whole.length() / 3);
    if (length == Nanos{}) {
        return std::nullopt;
    }
    return Drift{measureEnd(resources, timeline, {whole.start, whole.start + length}),
                 measureEnd(resources, timeline, {whole.end - length, whole.end})};
}

} // namespace framelens::app
