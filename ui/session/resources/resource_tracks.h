#pragma once

#include "ui/charts/time_scale.h"
#include "ui/charts/track_content.h"
#include "ui/session/resources/resources_model.h"

namespace framelens::ui {

/// What the track of a group of the model's resources shows. Its axis fits the whole session,
/// without excluded time unless that fills most of the view.
TrackContent resourceContent(const ResourcesModel& model, std::span<const std::size_t> group,
                             const metrics::Timeline& timeline, const TimeScale& scale);

struct ChartedResource {
    const metrics::Resource* resource;
    const metrics::LevelEnvelope* envelope;
};

/// The same for resources that are no session's yet.
TrackContent resourceContent(std::span<const ChartedResource> group,
                             const metrics::Timeline& timeline, const TimeScale& scale);

/// "41.5%"; a dash where there is no reading.
QString levelText(const metrics::Resource& resource, Nanos time);

} // namespace framelens::ui
