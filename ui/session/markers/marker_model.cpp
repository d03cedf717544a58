#include "ui/session/markers/marker_model.h"

#include "framelens/app/review.h"
#include "ui/session/headline_figures.h"
#include "ui/session/markers/marker_text.h"
#include "ui/session/timeline/time_text.h"
#include "ui/widgets/qt_text.h"

#include <array>

namespace framelens::ui {
namespace {

using metrics::Metric;

std::optional<Metric> metricOf(int column) {
    constexpr std::array metrics{Metric::MedianFps, Metric::Stability, Metric::Janks, Metric::Low1};
    return column < MarkerModel::Median ? std::nullopt
                                        : std::optional(metrics.at(column - MarkerModel::Median));
}

QVariant alignmentOf(int column) {
    return (Qt::AlignVCenter | (column == MarkerModel::Name ? Qt::AlignLeft : Qt::AlignRight))
        .toInt();
}

} // namespace

void MarkerModel::setReview(const app::Review& review) {
    std::vector<Row> rows;
    rows.reserve(review.markers.size());
    for (const app::MarkerReview& marker : review.markers) {
        rows.push_back({marker.marker, marker.measurement.values});
    }
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

std::optional<int> MarkerModel::rowOf(const Marker& marker) const {
    const auto found = std::ranges::find(m_rows, marker, &Row::marker);
    return found == m_rows.end() ? std::nullopt
                                 : std::optional(static_cast<int>(found - m_rows.begin()));
}

int MarkerModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int MarkerModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MarkerModel::data(const QModelIndex& index, int role) const {
    const Row& row = m_rows.at(index.row());
    const std::optional<Metric> metric = metricOf(index.column());
    switch (role) {
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::ToolTipRole:
        return metric ? plainTip(figureOf(row.values, *metric).explanation) : markerTip(row.marker);
    case Qt::DisplayRole:
        if (metric) {
            const Figure figure = figureOf(row.values, *metric);
            return figure.unit == "%" ? QString(figure.value + figure.unit) : figure.value;
        }
        return index.column() == Name ? markerTitle(row.marker)
                                      : lengthText(row.marker.range.length());
    default:
        return {};
    }
}

QVariant MarkerModel::headerData(int column, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || column < 0 || column >= ColumnCount) {
        return {};
    }
    const std::optional<Metric> metric = metricOf(column);
    switch (role) {
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    case Qt::ToolTipRole:
        return metric ? plainTip(toQt(metrics::infoOf(*metric).explanation)) : QString();
    case Qt::DisplayRole:
        return QStringList{tr("Markers"),   tr("Length"), tr("Median"),
                           tr("Stability"), tr("Janks"),  tr("1% low")}
            .at(column);
    case Qt::FontRole:
        return column == Name ? theme::font(theme::TextSize::Body, QFont::DemiBold)
                              : theme::font(theme::TextSize::Small);
    default:
        return {};
    }
}

} // namespace framelens::ui
