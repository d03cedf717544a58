#pragma once

#include "framelens/core/time.h"
#include "ui/charts/plot.h"

#include <QBrush>
#include <QString>

#include <optional>

namespace framelens::ui {

/// Times that are set apart for one reason, such as being lost, and shaded from top to bottom.
struct Stretches {
    QString name; ///< Written on them where there is room; may be empty.
    QBrush brush;
    std::span<const TimeRange> ranges; ///< In order and apart.
    Nanos origin{};                    ///< The moment of `ranges` that is 0 on the ruler.
    int nameLine = 0; ///< Counted from the bottom, to keep the names of several runs apart.
};

/// Values shaded from side to side.
struct ValueBand {
    double low = 0;
    double high = 0;
    QColor color;
};

/// A level as its least and greatest value in each pixel column; NaN where it has none.
struct Ribbon {
    struct Column {
        double low = 0;
        double high = 0;
    };

    QColor color;
    std::vector<Column> columns;
    bool shadesBelow = false;
};

struct LegendEntry {
    QString text;
    QBrush brush;
    bool isLine = false;
};

/// What a track shows of the visible range. It is painted at once, and not kept.
struct TrackContent {
    double maximum = 1; ///< The top of the axis. Columns that pass it are marked as cut off.
    QString unit;
    std::optional<double> landmark; ///< Also written on the axis, if there is room.
    std::vector<PlotSeries> series;
    std::optional<ValueBand> band;
    std::vector<Stretches> stretches;
    std::vector<LegendEntry> legend;
    std::vector<Ribbon> ribbons;
    double minimum = 0; ///< The bottom of the axis. It must be 0 where there are `series`.
};

} // namespace framelens::ui
