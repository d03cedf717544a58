#pragma once

#include "ui/charts/time_scale.h"
#include "ui/picker/load/load_text.h"

#include <QRectF>
#include <QStringList>

class QColor;
class QPainter;

namespace framelens::ui {

struct ShownLoad;

/// A load laid out in a rectangle: room for a filmstrip, then the milestones' labels, the curve,
/// the tracks and the ruler, all on one axis of time since the start.
class LoadPlot {
public:
    /// A compact one leaves the milestones' times to the table beside it.
    LoadPlot(const ShownLoad& shown, const QRectF& area, bool isCompact);

    static int heightFor(int tracks, bool isCompact);
    int trackCount() const { return static_cast<int>(m_tracks.size()); }

    double xOf(Nanos time) const { return m_curve.left() + m_scale.nearX(time); }
    Nanos timeAt(double x) const;
    QRectF filmstrip() const { return m_filmstrip; }
    QRectF curve() const { return m_curve; }

    struct Tag {
        Milestone milestone;
        QStringList lines;
        QRectF rect;
    };
    const std::vector<Tag>& tags() const { return m_tags; }
    const Tag* tagAt(QPointF position) const;

    /// "1,200 ms · Progress 80% · CPU 35%".
    QString readout(Nanos time) const;
    /// What the row at that height shows.
    QString explanationAt(double y) const;

    void paint(QPainter& painter) const;
    void paintCursor(QPainter& painter, Nanos time, const QColor& color) const;
    /// The time on the ruler, and each row's value then beside its title.
    void paintReadout(QPainter& painter, Nanos time) const;

private:
    struct Track {
        QString title;
        QString explanation;
        const Series* series = nullptr;
        QString (*text)(double) = nullptr;
        std::size_t color = 0;
        bool marksReadings = false;
        QRectF rect;

        QString textAt(Nanos time) const;
    };

    void addTracks();
    void placeTags(double top);
    QString progressAt(Nanos time) const;
    QRectF gutterOf(const QRectF& row) const;
    std::vector<std::pair<QString, QRectF>> rulerLabels(const QPainter& painter) const;
    void paintRuler(QPainter& painter) const;
    void paintCurve(QPainter& painter) const;
    void paintTrack(QPainter& painter, const Track& track) const;
    void paintMilestones(QPainter& painter) const;

    const ShownLoad& m_shown;
    QRectF m_area;
    bool m_isCompact;
    TimeScale m_scale;
    QRectF m_filmstrip;
    QRectF m_curve;
    QRectF m_ruler;
    std::vector<Track> m_tracks;
    std::vector<Tag> m_tags;
};

} // namespace framelens::ui
