#pragma once

#include "ui/picker/load/load_plot.h"
#include "ui/state/picture_loader.h"

#include <QPixmap>
#include <QWidget>

namespace framelens::ui {

class LoadState;

/// The load along its time: a filmstrip, the curve of visual progress with its milestones, and
/// what the app did meanwhile. Hovering reads the values; a click or a drag goes to that frame.
class LoadChart : public QWidget {
    Q_OBJECT

public:
    LoadChart(Workbench& workbench, LoadState& state);

    void setCompact(bool compact);

    /// None until the load is measured.
    std::optional<LoadPlot> plot() const;
    /// The values under the pointer, else at the current frame.
    QString readout() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void refresh();
    void describe();
    Nanos readTime() const;
    QString tipAt(QPointF position) const;
    void renewCanvas(const std::optional<LoadPlot>& plot, double ratio);
    void paintFilmstrip(QPainter& painter, const LoadPlot& plot);

    Workbench& m_workbench;
    LoadState& m_state;
    PictureLoader m_thumbnails;
    bool m_isCompact = false;
    int m_tracks = 0; ///< Of the last load, so that the height stays while the next is measured.
    std::optional<Nanos> m_hovered;
    QPixmap m_canvas; ///< All that stays as frames and thumbnails come and go; null when stale.
};

} // namespace framelens::ui
