#pragma once

#include "ui/compare/runs/loaded_run.h"

namespace framelens::ui {

/// A curve for each side on common axes, from 0 up. The legend gives their values at the pointer.
class SideCurves : public QWidget {
public:
    enum class Kind {
        Stability,   ///< The share of time at each frame rate.
        Percentiles, ///< Frame times, with the tail stretched.
    };

    explicit SideCurves(Kind kind);

    /// Shows the distributions of that marker, or of the whole captures for an empty name.
    void setRuns(const std::vector<LoadedRun>& runs, const std::string& marker);

    /// Each side's name and, under the pointer, its value.
    QStringList legend() const;
    /// With the place under the pointer, if there is one.
    QString title() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Curve {
        QString name;
        std::size_t side = 0;
        std::vector<double> values; ///< One for each of the places, or none.
    };

    QRectF plotArea() const;
    double xOf(double place) const;
    double yOf(double value) const;
    QString placeText(double place) const;
    std::vector<double> ticks() const;
    void paintAxes(QPainter& painter) const;
    void paintCurve(QPainter& painter, const Curve& curve) const;
    void paintHeader(QPainter& painter) const;

    Kind m_kind;
    QString m_marker;
    std::vector<double> m_places; ///< Frame rates or percents, rising.
    std::vector<Curve> m_curves;
    double m_maximum = 1;
    std::optional<std::size_t> m_hovered; ///< Among the places.
};

} // namespace framelens::ui
