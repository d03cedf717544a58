#pragma once

#include "ui/charts/timeline_row.h"

namespace framelens::ui {

class DropEditor;

/// The drops on the timeline, each with its rank where there is room. A click opens one.
class DropLane : public TimelineRow {
public:
    DropLane(Viewport& view, DropEditor& editor);

protected:
    void paintContent(QPixmap& canvas) override;
    Qt::CursorShape pointerAt(QPointF position) const override;
    void click(QPointF position) override;
    bool event(QEvent* event) override;

private:
    /// The worst within a few pixels.
    std::optional<int> dropAt(double x) const;

    DropEditor& m_editor;
};

} // namespace framelens::ui
