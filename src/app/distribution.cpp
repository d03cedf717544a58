#include "framelens/app/distribution.h"

#include "framelens/app/alignment.h"

namespace framelens::app {
namespace {

Distribution distributionOf(const metrics::Timeline& timeline,
                            const metrics::Measurement& measurement, TimeRange range) {
    const bool hasSamples =
        std::ranges::any_of(measurement.fpsShares, [](double share) { return share > 0; });
    return {range, hasSamples ? measurement.fpsShares : std::vector<double>{},
            metrics::percentileCurve(timeline, range)};
}

std::shared_ptr<const metrics::Timeline> withoutExclusions(Session session, const Task& task) {
    session.annotations.markers.clear();
    return review(session, task).timeline;
}

} // namespace

std::map<std::string, Distribution> distributions(const Session& session, const Review& measured,
                                                  std::span<const std::string> markerNames,
                                                  const Task& task) {
    std::map<std::string, Distribution> all;
    all[{}] = distributionOf(*measured.timeline, measured.whole, measured.timeline->stream->span());
    std::shared_ptr<const metrics::Timeline> unexcluded;
    for (const std::string& name : markerNames) {
        const std::optional<Marker> marker = alignmentMarker(session.annotations.markers, name);
        const auto found = std::ranges::find_if(
            measured.markers, [&](const MarkerReview& one) { return one.marker == marker; });
        if (found == measured.markers.end()) {
            continue;
        }
        const bool isExcluded = found->marker.excluded;
        if (isExcluded && !unexcluded) {
            unexcluded = withoutExclusions(session, task);
        }
        all[name] = distributionOf(isExcluded ? *unexcluded : *measured.timeline,
                                   found->measurement, found->marker.range);
    }
    return all;
}

} // namespace framelens::app
