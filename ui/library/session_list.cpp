#include "ui/library/session_list.h"

#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>

namespace framelens::ui {
namespace {

using theme::TextSize;

/// `left` gives way to `right`.
void paintLine(QPainter& painter, const QRect& line, const QString& left, const QFont& leftFont,
               const QColor& leftColor, const QString& right) {
    painter.setFont(theme::font(TextSize::Small));
    painter.setPen(theme::colors().dim);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, right);
    const int taken =
        right.isEmpty() ? 0 : painter.fontMetrics().horizontalAdvance(right) + theme::grid;
    painter.setFont(leftFont);
    painter.setPen(leftColor);
    painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(left, Qt::ElideRight, line.width() - taken));
}

class RowDelegate : public QStyledItemDelegate {
public:
    explicit RowDelegate(SessionList* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return {0, m_list->rows().at(index.row()).isHeading() ? 36 : 52};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const SessionRow& row = m_list->rows().at(index.row());
        const theme::Colors& colors = theme::colors();
        const QRect box = option.rect.adjusted(theme::grid, 2, -theme::grid, -2);
        const QRect first(box.left() + 10, box.top() + 6, box.width() - 20, 20);
        painter->save();
        if (row.isHeading()) {
            paintLine(*painter, first.translated(0, 6), row.title.toUpper(),
                      theme::font(TextSize::Small, QFont::DemiBold), colors.dim, {});
            painter->restore();
            return;
        }
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        if (isSelected || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus)
                                ? theme::withAlpha(colors.accent, 0.5)
                                : QColor(Qt::transparent));
            painter->setBrush(isSelected ? colors.selected : colors.raised);
            painter->drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
        paintLine(*painter, first, row.title, theme::font(TextSize::Body, QFont::Medium),
                  colors.text, row.value);
        paintLine(*painter, first.translated(0, 18), row.detail, theme::font(TextSize::Small),
                  colors.dim, row.aside);
        painter->restore();
    }

private:
    SessionList* m_list;
};

bool isDeleteKey(const QEvent* event) {
    return static_cast<const QKeyEvent*>(event)->matches(QKeySequence::Delete);
}

} // namespace

class SessionList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const std::vector<SessionRow>& rows() const { return m_rows; }

    void setRows(std::vector<SessionRow> rows) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const SessionRow& row = m_rows.at(index.row());
        switch (role) {
        case Qt::DisplayRole:
            return row.title;
        case Qt::AccessibleTextRole:
            return dotted({row.title, row.value, row.detail, row.aside});
        case Qt::ToolTipRole:
            return plainTip(row.tip);
        default:
            return {};
        }
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return index.isValid() && !m_rows.at(index.row()).isHeading()
                   ? Qt::ItemIsEnabled | Qt::ItemIsSelectable
                   : Qt::NoItemFlags;
    }

private:
    std::vector<SessionRow> m_rows;
};

SessionList::SessionList() : m_model(new Model(this)) {
    setObjectName("sessionList");
    setAccessibleName(tr("Sessions"));
    setModel(m_model);
    setItemDelegate(new RowDelegate(this));
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

void SessionList::setRows(std::vector<SessionRow> rows) {
    if (rows == m_model->rows()) {
        return;
    }
    const QSignalBlocker quiet(this);
    const std::vector<SessionId> selected = selectedSessions();
    const SessionId current =
        currentIndex().isValid() ? m_model->rows().at(currentIndex().row()).id : SessionId{};
    const int scroll = verticalScrollBar()->value();
    m_model->setRows(std::move(rows));
    selectionModel()->setCurrentIndex(indexOf(current), QItemSelectionModel::NoUpdate);
    for (const SessionId id : selected) {
        selectionModel()->select(indexOf(id), QItemSelectionModel::Select);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scroll);
}

const std::vector<SessionRow>& SessionList::rows() const {
    return m_model->rows();
}

void SessionList::highlight(SessionId id) {
    if (std::ranges::count(selectedSessions(), id) == 0) {
        const QSignalBlocker quiet(this);
        selectionModel()->setCurrentIndex(indexOf(id), QItemSelectionModel::ClearAndSelect);
    }
}

std::vector<SessionId> SessionList::selectedSessions() const {
    std::vector<SessionId> ids;
    for (const QModelIndex& index : selectedIndexes()) {
        ids.push_back(rows().at(index.row()).id);
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

void SessionList::step(bool down) {
    const QModelIndex next = moveCursor(down ? MoveDown : MoveUp, Qt::NoModifier);
    if (next.isValid()) {
        selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect);
    }
}

bool SessionList::event(QEvent* event) {
    // With the focus here, Delete means the session and not the pane's marker.
    if (event->type() == QEvent::ShortcutOverride && isDeleteKey(event)) {
        event->accept();
        return true;
    }
    return QListView::event(event);
}

void SessionList::keyPressEvent(QKeyEvent* event) {
    if (isDeleteKey(event)) {
        Q_EMIT removalRequested();
    } else {
        QListView::keyPressEvent(event);
    }
}

void SessionList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (current.isValid() && !rows().at(current.row()).isHeading()) {
        Q_EMIT chosen(rows().at(current.row()).id);
    }
}

QModelIndex SessionList::indexOf(SessionId id) const {
    const auto found = std::ranges::find(rows(), id, &SessionRow::id);
    return id == SessionId{} || found == rows().end()
               ? QModelIndex()
               : m_model->index(static_cast<int>(found - rows().begin()));
}

} // namespace framelens::ui
