#include "ui/record/row_list.h"

#include "ui/widgets/qt_text.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace framelens::ui {
namespace {

class RowDelegate : public QStyledItemDelegate {
public:
    explicit RowDelegate(RowList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return {0, m_list.rows().at(index.row()).detail.isEmpty() ? 30 : 46};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const RowList::Row& row = m_list.rows().at(index.row());
        const theme::Colors& colors = theme::colors();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(m_list.hasFocus() ? QPen(colors.accent) : QPen(Qt::NoPen));
            painter->setBrush(colors.selected);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
        QRect room = option.rect.adjusted(theme::grid, 5, -theme::grid, -5);
        const auto write = [&](const QString& text, theme::TextSize size, const QColor& color,
                               Qt::Alignment alignment) {
            painter->setFont(theme::font(size));
            painter->setPen(color);
            QRect taken;
            painter->drawText(
                room, static_cast<int>(alignment) | Qt::TextSingleLine,
                painter->fontMetrics().elidedText(text, Qt::ElideMiddle, room.width()), &taken);
            return taken.width();
        };
        const bool isOneLine = row.detail.isEmpty();
        if (!row.trailing.isEmpty()) {
            const int taken = write(row.trailing, theme::TextSize::Body, colors.*row.trailingColor,
                                    Qt::AlignRight | Qt::AlignVCenter);
            room.setRight(room.right() - taken - theme::grid);
        }
        write(row.title, theme::TextSize::Body, colors.text,
              isOneLine ? Qt::AlignVCenter : Qt::AlignTop);
        write(row.detail, theme::TextSize::Small, colors.dim, Qt::AlignBottom);
        painter->restore();
    }

private:
    RowList& m_list;
};

} // namespace

RowList::RowList(const QString& name) {
    setAccessibleName(name);
    setItemDelegate(new RowDelegate(*this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(6 * theme::grid);
}

void RowList::setRows(std::vector<Row> rows) {
    if (rows == m_rows) {
        return;
    }
    const QSignalBlocker quiet(this);
    const QString current = currentTitle();
    while (count() > std::ssize(rows)) {
        delete takeItem(count() - 1);
    }
    m_rows = std::move(rows);
    for (int i = 0; i < std::ssize(m_rows); ++i) {
        const Row& row = m_rows[i];
        QListWidgetItem* shown = i < count() ? item(i) : new QListWidgetItem(this);
        const QString whole = dotted({row.title, row.detail, row.trailing});
        shown->setText(row.title);
        shown->setData(Qt::AccessibleTextRole, whole);
        shown->setToolTip(plainTip(whole));
    }
    if (!setCurrentTitle(current)) {
        setCurrentRow(-1);
    }
    scheduleDelayedItemsLayout();
}

QString RowList::currentTitle() const {
    return currentItem() ? currentItem()->text() : QString();
}

bool RowList::setCurrentTitle(const QString& title) {
    const auto found = std::ranges::find(m_rows, title, &Row::title);
    if (found != m_rows.end()) {
        setCurrentRow(static_cast<int>(found - m_rows.begin()));
    }
    return found != m_rows.end();
}

void RowList::setEmptyText(const QString& text) {
    m_emptyText = text;
    viewport()->update();
}

void RowList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (m_rows.empty()) {
        QPainter painter(viewport());
        painter.setPen(theme::colors().dim);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
}

} // namespace framelens::ui
