#pragma once

#include <QWidget>

#include <optional>
#include <vector>

namespace framelens::ui {

/// A chart whose points explain themselves on hover, and are activated by a click, or by Tab, the
/// arrows and Enter.
class PointChart : public QWidget {
    Q_OBJECT

public:
    /// In the order in which the arrow keys visit them.
    virtual std::vector<QPointF> points() const = 0;
    virtual QString tipOf(std::size_t point) const = 0;

protected:
    PointChart();

    virtual void activate(std::size_t point) = 0;
    /// Call when the points have been replaced.
    void pointsChanged();
    /// Rings the point that the pointer or the keyboard is on.
    void paintRing(QPainter& painter, const std::vector<QPointF>& all) const;

    bool event(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<std::size_t> pointAt(const QPointF& position) const;
    void setCurrent(std::optional<std::size_t> point);

    std::optional<std::size_t> m_current;
};

} // namespace framelens::ui
