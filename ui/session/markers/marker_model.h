#pragma once

#include "framelens/core/annotations.h"
#include "framelens/metrics/catalogue.h"

#include <QAbstractTableModel>

namespace framelens::app {
struct Review;
}

namespace framelens::ui {

/// A row for each marker of a review, with its own figures.
class MarkerModel : public QAbstractTableModel {
public:
    enum Column { Name, Length, Median, Stability, Janks, Low1, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setReview(const app::Review& review);

    const Marker& markerAt(int row) const { return m_rows.at(row).marker; }
    std::optional<int> rowOf(const Marker& marker) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int column, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        Marker marker;
        metrics::MetricValues values;
    };

    std::vector<Row> m_rows;
};

} // namespace framelens::ui
