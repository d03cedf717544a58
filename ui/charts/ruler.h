#pragma once

#include "ui/charts/timeline_row.h"

namespace framelens::ui {

/// The top row of a timeline: round times, the cursor's time and, when zoomed in, which part of
/// the session is in view. Dragging it pans.
class Ruler : public TimelineRow {
public:
    enum class Format {
        Clock,   ///< "1:02.5".
        Seconds, ///< "0.5 s", for a scene.
    };

    explicit Ruler(Viewport& view, Format format = Format::Clock);

protected:
    void paintContent(QPixmap& canvas) override;
    void paintOverlay(QPainter& painter) override;
    Qt::CursorShape pointerAt(QPointF position) const override;
    void beginDrag(QPointF pressed) override;
    void dragTo(QPointF position) override;
    void click(QPointF) override {}

private:
    QString timeText(Nanos time, int decimals) const;

    Format m_format;
    Nanos m_held{};
};

} // namespace framelens::ui
