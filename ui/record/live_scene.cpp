#include "ui/record/live_scene.h"

#include "framelens/media/picture_codec.h"
#include "ui/state/picture_loader.h"

namespace framelens::ui {
namespace {

constexpr Size screenshotLimit{960, 960};

QImage screenshotOf(const Bytes& encoded, const LiveScene* before) {
    QImage last = before ? before->screenshot : QImage();
    if (encoded.empty() || (before && before->view.screenshot == encoded)) {
        return last;
    }
    try {
        return toImage(media::decodePicture(encoded, screenshotLimit));
    } catch (const Error&) {
        return last; // A damaged picture is no reason to stop the charts.
    }
}

void measure(LiveScene& scene) {
    Stream stream = scene.view.recent;
    const TimeRange captured = stream.span();
    scene.now = std::max(scene.now, captured.end);
    if (scene.view.phase == app::LiveView::Phase::Disconnected && captured.end < scene.now) {
        if (stream.lost.empty() || stream.lost.back().end < captured.end) {
            stream.lost.push_back({captured.end, captured.end});
        }
        stream.lost.back().end = scene.now;
    }
    const auto capture =
        std::make_shared<const Capture>(Capture{.streams = {std::move(stream)},
                                                .defaultProfile = scene.view.profile,
                                                .counters = scene.view.counters});
    scene.review = app::review({.capture = capture});
    // Counted from the start of a sliding window, each second would change with every look.
    const Nanos first = std::chrono::ceil<std::chrono::seconds>(captured.start);
    if (first + std::chrono::seconds(1) <= captured.end) {
        app::narrowReview(scene.review, {first, captured.end});
    } else {
        scene.review.whole.seconds.clear();
    }
    scene.review.whole.stableBand.reset(); // It goes by the median of a whole session.
    scene.envelope.emplace(scene.review.timeline);
    scene.resources = metrics::resourcesOf(capture);
    for (const metrics::Resource& resource : scene.resources) {
        scene.levels.emplace_back(resource);
    }
}

} // namespace

std::shared_ptr<const LiveScene> sceneOf(app::LiveView view, const LiveScene* before) {
    auto scene = std::make_shared<LiveScene>();
    scene->screenshot = screenshotOf(view.screenshot, before);
    scene->now = view.elapsed;
    scene->view = std::move(view);
    if (!scene->view.recent.ends.empty()) {
        measure(*scene);
    }
    if (scene->view.phase != app::LiveView::Phase::Disconnected) {
        scene->readout = metrics::latestReadout(scene->view.recent, scene->view.counters,
                                                scene->now, scene->view.profile);
    }
    return scene;
}

} // namespace framelens::ui
