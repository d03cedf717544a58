#pragma once

#include "framelens/app/compare.h"

#include <QAbstractTableModel>

namespace framelens::ui {

/// A comparison's rows, worst first, then those that are only context.
class RowModel : public QAbstractTableModel {
public:
    enum Column {
        Name,
        Baseline,
        Candidate,
        Change,
        Percent,
        Interval,
        Runs,
        Verdict,
        ColumnCount
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Given a subject, only its rows.
    void setComparison(const app::Comparison& comparison, const std::optional<app::Subject>& only);

    /// In pixels; a longer name of a side is shortened in the header.
    void setRoomForName(int width) { m_roomForName = width; }

    const std::vector<app::Row>& rows() const { return m_rows; }
    bool isContext(int row) const { return row >= m_judgedCount; }
    /// Whether every row has one run of each session, as the pane's subtitle counts them.
    bool usesEveryRun() const { return m_usesEveryRun; }
    /// The percentage at either end of the interval column.
    double reach() const { return m_reach; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const QModelIndex& index) const;
    QString tipOf(const QModelIndex& index) const;

    std::vector<app::Row> m_rows;
    int m_judgedCount = 0;
    int m_roomForName = 0;
    bool m_usesEveryRun = true;
    double m_reach = 1;
    QString m_baselineName;
    QString m_candidateName;
};

} // namespace framelens::ui
