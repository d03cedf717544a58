#pragma once

#include "ui/charts/track_content.h"

#include <QWidget>

namespace framelens::ui {

/// A column for each whole number from 0, as tall as its share.
class Histogram : public QWidget {
    Q_OBJECT

public:
    Histogram();

    /// `band` is a range of those numbers to shade; the theme gives its colour.
    void setShares(std::vector<double> shares, std::optional<std::pair<double, double>> band);

    /// The number under the pointer.
    std::optional<int> hovered() const { return m_hovered; }

Q_SIGNALS:
    void hoverChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QRect plotArea() const;
    double slotWidth() const;
    /// From the plot area's left edge.
    double xOf(double number) const { return (number + 0.5) * slotWidth(); }
    void paintAxes(QPainter& painter, double topPercent) const;
    void renewCanvas(double ratio);
    void setHovered(std::optional<int> number);

    std::vector<double> m_shares;
    std::optional<std::pair<double, double>> m_band;
    std::optional<int> m_hovered;
    Plot m_plot;
    QPixmap m_canvas;
};

} // namespace framelens::ui
