#pragma once

#include "ui/charts/timeline_row.h"
#include "ui/compare/runs/run_pictures.h"

namespace framelens::ui {

class JobQueue;

/// One recording on a timeline: the frame on screen at each round moment, centred on that moment,
/// under a bar that runs from the tap past the first change to the end.
class Filmstrip : public TimelineRow {
public:
    static constexpr int barHeight = 22;

    /// `run` must have a scene, and outlive the strip.
    Filmstrip(Viewport& view, const LoadedRun& run, app::SceneClock clock);

    /// How many pictures fit across.
    int capacity() const;

    /// Shows a picture every `step`, and queues the loading of those that are missing.
    void load(Nanos step, JobQueue& jobs, const std::shared_ptr<store::Library>& library);

    /// By the frame asked for.
    const std::map<FrameNumber, Shot>& shots() const { return m_shots; }

protected:
    int contentTop() const override { return barHeight; }
    void paintContent(QPixmap& canvas) override;

private:
    int turns() const;
    QSizeF shape() const;
    QSizeF pictureSize() const;
    std::vector<Nanos> moments() const;
    void paintPictures(QPainter& painter) const;
    void paintBar(QPainter& painter) const;

    const LoadedRun& m_run;
    app::SceneClock m_clock;
    Nanos m_step{};
    std::map<FrameNumber, Shot> m_shots;
};

} // namespace framelens::ui
