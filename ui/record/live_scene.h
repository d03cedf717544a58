#pragma once

#include "framelens/app/record.h"
#include "framelens/app/review.h"
#include "framelens/metrics/envelope.h"
#include "framelens/metrics/level_envelope.h"
#include "framelens/metrics/readout.h"

#include <QImage>

namespace framelens::ui {

/// A live view, measured and decoded so that the window has only to paint it.
struct LiveScene {
    app::LiveView view;
    Nanos now{};        ///< The right end of the charts.
    app::Review review; ///< Without a timeline until the first frame.
    std::optional<metrics::FrameEnvelope> envelope;
    std::vector<metrics::Resource> resources;
    std::vector<metrics::LevelEnvelope> levels; ///< One for each resource, pointing at it.
    metrics::Readout readout;
    QImage screenshot;
};

/// Off the GUI thread. `before`, which may be null, saves decoding the same screenshot again.
std::shared_ptr<const LiveScene> sceneOf(app::LiveView view, const LiveScene* before);

} // namespace framelens::ui
