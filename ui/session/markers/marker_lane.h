#pragma once

#include "framelens/core/annotations.h"
#include "ui/charts/timeline_row.h"

namespace framelens::ui {

class EntryField;
class MarkerEditor;
class SessionState;

/// The timeline's markers; those that overlap go on levels of their own. A click selects one, a
/// drag moves it or an edge, a double click renames it, and a drag where there is none makes one.
class MarkerLane : public TimelineRow {
    Q_OBJECT

public:
    MarkerLane(SessionState& state, MarkerEditor& editor);

protected:
    void paintContent(QPixmap& canvas) override;
    Qt::CursorShape pointerAt(QPointF position) const override;
    void beginDrag(QPointF pressed) override;
    void dragTo(QPointF position) override;
    void endDrag() override;
    void click(QPointF position) override;

    bool event(QEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Placed {
        Marker marker;
        int level = 0;
        bool isAlternate = false; ///< Neighbours differ in colour.
    };
    struct Hit {
        Marker marker;
        Grip grip = Grip::None;
    };
    struct Drag {
        RangeDrag gesture;
        std::optional<Marker> marker; ///< None while a new one is drawn.
        TimeRange range;
    };

    void arrange();
    QRect rectOf(const Placed& placed) const;
    std::optional<Hit> hitAt(QPointF position) const;
    void paintMarker(QPainter& painter, const Placed& placed, bool isCurrent) const;
    void beginNaming(const Marker& marker);

    SessionState& m_state;
    MarkerEditor& m_editor;
    std::vector<Placed> m_placed; ///< Longest first, so that a short one is never covered.
    std::optional<Drag> m_drag;
    EntryField* m_nameField;
    Marker m_named;
};

} // namespace framelens::ui
