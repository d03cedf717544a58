#pragma once

#include "framelens/app/alignment.h"
#include "framelens/app/distribution.h"
#include "framelens/metrics/envelope.h"
#include "ui/compare/runs/runs_view.h"

namespace framelens::ui {

/// A run with all that it takes to draw it.
struct LoadedRun {
    QString name;
    std::size_t side = 0;
    app::OpenSession open;
    bool isVideoMissing = false;

    // For recordings.
    std::optional<Scene> scene;
    // For captures.
    app::Review review;
    std::shared_ptr<const metrics::FrameEnvelope> envelope;
    std::map<std::string, app::Distribution> distributions; ///< By marker; "" is the whole.

    const Session& session() const { return open.session; }
};

/// Either all have a scene and a video, or all have a timeline.
struct LoadedRuns {
    std::vector<LoadedRun> runs;
    std::vector<std::string> markerNames; ///< Those that every capture has.
    QStringList leftOut;                  ///< The sides that have nothing of that kind.

    bool areRecordings() const { return !runs.empty() && runs.front().scene; }
};

using SharedRuns = std::shared_ptr<const LoadedRuns>;

/// For a job. Throws Error.
SharedRuns loadRuns(const std::vector<ShownRun>& shown, const Task& task);

} // namespace framelens::ui
