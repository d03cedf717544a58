#pragma once

#include <QStyledItemDelegate>

namespace framelens::ui {

class RowModel;

/// Paints the cells of a RowModel, the intervals as bars on one scale of percentages.
class RowDelegate : public QStyledItemDelegate {
public:
    explicit RowDelegate(RowModel* model);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    const RowModel* m_model;
};

} // namespace framelens::ui
