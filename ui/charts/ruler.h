#pragma once

#include "ui/charts/timeline_row.h"

namespace framelens::ui {

/// The top row of a timeline: round times, the cursor's time and, when zoomed in, which part of
/// the session is in view. Dragging it pans.
class Ruler : public TimelineRow {
public:
    explicit Ruler(Viewport& view);

protected:
    void paintContent(QPixmap& canvas) override;
    void paintOverlay(QPainter& painter) override;
    Qt::CursorShape pointerAt(QPointF position) const override;
    void beginDrag(QPointF pressed) override;
    void dragTo(QPointF position) override;
    void click(QPointF) override {}

private:
    Nanos m_held{};
};

} // namespace framelens::ui
