#pragma once

#include "framelens/core/video.h"
#include "ui/picker/viewing/area_grip.h"

#include <QWidget>

namespace framelens::ui {

class FramePanel;
struct Picker;

/// Lies over the current frame, draws its areas and lets the mouse change them. The arrow keys can
/// place a new one. What it has no use for goes to the frame.
class AreaOverlay : public QWidget {
    Q_OBJECT

public:
    struct Shape {
        Area area;
        bool isRestless = false;
        QRectF rect;
        QString word;
        QRectF tag; ///< A click on it removes the area, or ignores a restless one.
    };

    AreaOverlay(Picker& picker, FramePanel& panel);

    /// Those in view, the topmost last.
    std::vector<Shape> shapes() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Drag {
        std::optional<Area> original; ///< None while a new area is drawn.
        Grip grip;
        QRectF rect; ///< On screen, when the drag began.
        QPointF from;
        Area area; ///< As it is now.
    };

    void followEditor();
    Area firstOffer() const;
    void press(const QKeyEvent& key);
    void paintHint(QPainter& painter) const;
    Shape shapeOf(const Area& area, bool isRestless) const;
    std::optional<Shape> tagAt(QPointF point) const;
    std::optional<Drag> dragFrom(QPointF point) const;
    void updateCursor(QPointF point);

    Picker& m_picker;
    FramePanel& m_panel;
    std::optional<Drag> m_drag;
    std::optional<Area> m_keyed; ///< The new area that the keys are placing.
};

} // namespace framelens::ui
