#pragma once

#include "ui/charts/range_drag.h"

#include <QPixmap>
#include <QWidget>

#include <optional>

namespace framelens::ui {

class Viewport;

/// One row of a timeline: a title in the gutter, then an area that shows the visible range. Rows
/// stacked without spacing share their cursor, zoom and selection through the Viewport.
///
/// Hovering moves the cursor; the wheel zooms, or pans with Shift; a middle drag pans. Unless a
/// row says otherwise, a drag selects and a click clears the selection.
class TimelineRow : public QWidget {
    Q_OBJECT

public:
    static constexpr int gutterWidth = 80;

    /// The content is kept between paints, until this is called or the row is zoomed or resized.
    void invalidate();

    /// Paints on a card's colour instead of the window's.
    void setOnCard() { m_isOnCard = true; }
    /// For a timeline without a selection: any drag pans.
    void setDragPans() { m_dragPans = true; }
    /// Writes the title in the colour of a comparison's side.
    void setSide(std::size_t side) { m_side = side; }

    TimeScale scale() const;
    QRect plotArea() const { return rect().adjusted(gutterWidth, 0, 0, 0); }

protected:
    TimelineRow(Viewport& view, const QString& title);

    Viewport& view() const { return m_view; }

    /// How far down the content begins. The title is centred on what is below.
    virtual int contentTop() const { return 0; }

    /// Paints what does not follow the cursor or the selection.
    virtual void paintContent(QPixmap& canvas) = 0;
    /// Paints what does, with x counted from the plot area's left edge.
    virtual void paintOverlay(QPainter& painter);

    // The left button. Positions are counted from the plot area's left edge.
    virtual Qt::CursorShape pointerAt(QPointF position) const;
    virtual void beginDrag(QPointF pressed);
    virtual void dragTo(QPointF position);
    virtual void endDrag() {}
    virtual void click(QPointF position);

    /// Brings `time` to `x`.
    void panTo(Nanos time, double x);
    static QPointF inPlot(QPointF position) { return position - QPointF(gutterWidth, 0); }

    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Press {
        Qt::MouseButton button;
        QPointF position;
        Nanos time;
        bool isDrag = false;
    };

    void renewCanvas(double ratio);
    void moveCursorTo(double x);
    Grip selectionEdgeAt(double x) const;

    Viewport& m_view;
    QString m_title;
    QPixmap m_canvas;
    bool m_isStale = true;
    bool m_isOnCard = false;
    bool m_dragPans = false;
    std::optional<std::size_t> m_side;
    std::optional<Press> m_press;
    RangeDrag m_selecting;
};

} // namespace framelens::ui
