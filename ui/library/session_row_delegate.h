#pragma once

#include <QStyledItemDelegate>

namespace framelens::ui {

class SessionList;

/// Paints the rows of a SessionList.
class SessionRowDelegate : public QStyledItemDelegate {
public:
    explicit SessionRowDelegate(SessionList* list);

    /// Where a click opens or folds the runs of the row in this rectangle.
    static QRect foldArea(const QRect& row);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    SessionList* m_list;
};

} // namespace framelens::ui
