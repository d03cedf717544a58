#include "ui/library/session_list.h"

#include "ui/library/session_row_delegate.h"
#include "ui/widgets/qt_text.h"

#include <QDrag>
#include <QKeyEvent>
#include <QMimeData>
#include <QScrollBar>

#include <algorithm>

namespace framelens::ui {
namespace {

using Kind = SessionRow::Kind;

constexpr const char* sessionsType = "application/x-framelens-sessions";

bool isDeleteKey(const QEvent* event) {
    return static_cast<const QKeyEvent*>(event)->matches(QKeySequence::Delete);
}

bool holds(const SessionRow& row, SessionId id) {
    return std::ranges::count(row.sessions, id) > 0;
}

/// What tells a row from the others after the list has changed.
using RowKey = std::pair<bool, SessionId>;

RowKey keyOf(const SessionRow& row) {
    return {row.kind == Kind::Runs, row.isHeading() ? SessionId{} : std::ranges::min(row.sessions)};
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
                   ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled
                   : Qt::NoItemFlags;
    }

private:
    std::vector<SessionRow> m_rows;
};

SessionList::SessionList() : m_model(new Model(this)) {
    setObjectName("sessionList");
    setAccessibleName(tr("Sessions"));
    setModel(m_model);
    setItemDelegate(new SessionRowDelegate(this));
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

void SessionList::setRows(std::vector<SessionRow> rows) {
    m_allRows = std::move(rows);
    showRows();
}

void SessionList::showRows() {
    std::vector<SessionRow> shown;
    std::ranges::copy_if(m_allRows, std::back_inserter(shown), [this](const SessionRow& row) {
        return row.kind != Kind::Run || isUnfolded(row);
    });
    if (shown == rows()) {
        return;
    }
    std::set<RowKey> wasSelected;
    for (const QModelIndex& index : selectedIndexes()) {
        wasSelected.insert(keyOf(rows().at(index.row())));
    }
    const RowKey current =
        currentIndex().isValid() ? keyOf(rows().at(currentIndex().row())) : RowKey();
    const int scroll = verticalScrollBar()->value();
    m_model->setRows(std::move(shown));

    QItemSelection selection;
    for (int row = 0; row < static_cast<int>(rows().size()); ++row) {
        const RowKey key = keyOf(rows()[row]);
        // By tag, a session has several rows, of which one is enough.
        if (wasSelected.erase(key) > 0) {
            selection.select(m_model->index(row), m_model->index(row));
        }
        if (key == current && !rows()[row].isHeading() && !currentIndex().isValid()) {
            selectionModel()->setCurrentIndex(m_model->index(row), QItemSelectionModel::NoUpdate);
        }
    }
    selectionModel()->select(selection, QItemSelectionModel::Select);
    doItemsLayout();
    verticalScrollBar()->setValue(scroll);
}

const std::vector<SessionRow>& SessionList::rows() const {
    return m_model->rows();
}

bool SessionList::isUnfolded(const SessionRow& row) const {
    return row.group && (row.group == m_revealed || m_unfolded.contains(*row.group));
}

void SessionList::toggleRuns() {
    if (currentIndex().isValid()) {
        setUnfolded(currentIndex(), !isUnfolded(rows().at(currentIndex().row())));
    }
}

void SessionList::setUnfolded(const QModelIndex& index, bool unfolded) {
    const std::optional<RunGroup> group =
        index.isValid() ? rows().at(index.row()).group : std::nullopt;
    if (!group) {
        return;
    }
    if (unfolded) {
        m_unfolded.insert(*group);
    } else {
        m_unfolded.erase(*group);
        m_revealed = m_revealed == group ? std::nullopt : m_revealed;
    }
    showRows();
    highlight(m_highlighted);
}

void SessionList::reveal(SessionId id) {
    const auto own =
        std::ranges::find_if(m_allRows, [id](const auto& row) { return holds(row, id); });
    if (own == m_allRows.end() || !own->group) {
        return;
    }
    m_revealed = own->group;
    showRows();
    selectionModel()->setCurrentIndex(indexOf(id), QItemSelectionModel::ClearAndSelect);
}

void SessionList::setSides(std::vector<SideChoice> sides) {
    m_sides = std::move(sides);
    viewport()->update();
}

std::optional<std::size_t> SessionList::sideOf(const SessionRow& row) const {
    const auto found = std::ranges::find_if(m_sides, [&row](const SideChoice& side) {
        return std::ranges::any_of(row.sessions, [&side](SessionId id) {
            return std::ranges::binary_search(side.sessions, id);
        });
    });
    return found == m_sides.end() ? std::nullopt
                                  : std::optional<std::size_t>(found - m_sides.begin());
}

void SessionList::highlight(SessionId id) {
    m_highlighted = id;
    if (!m_beforePress && std::ranges::count(selectedSessions(), id) == 0) {
        selectionModel()->setCurrentIndex(indexOf(id), QItemSelectionModel::ClearAndSelect);
    }
}

std::vector<SessionId> SessionList::selectedSessions() const {
    std::set<SessionId> ids;
    for (const QModelIndex& index : selectedIndexes()) {
        const std::vector<SessionId>& own = rows().at(index.row()).sessions;
        ids.insert(own.begin(), own.end());
    }
    return {ids.begin(), ids.end()};
}

std::size_t SessionList::selectedRowCount() const {
    return static_cast<std::size_t>(selectedIndexes().size());
}

void SessionList::step(bool down) {
    std::vector<SessionId> order;
    std::set<SessionId> seen;
    for (const SessionRow& row : m_allRows) {
        if (row.sessions.size() == 1 && seen.insert(row.sessions.front()).second) {
            order.push_back(row.sessions.front());
        }
    }
    if (!down) {
        std::ranges::reverse(order);
    }
    const auto own = std::ranges::find(order, m_highlighted);
    const auto next = own == order.end() ? order.begin() : own + 1;
    if (next != order.end()) {
        reveal(*next);
        selectionModel()->setCurrentIndex(indexOf(*next), QItemSelectionModel::ClearAndSelect);
        announce();
    }
}

void SessionList::announce() {
    const QModelIndexList selection = selectedIndexes();
    if (selection.isEmpty()) {
        highlight(m_highlighted);
        return;
    }
    const SessionRow& row =
        rows().at((selection.contains(currentIndex()) ? currentIndex() : selection.front()).row());
    m_highlighted = holds(row, m_highlighted) ? m_highlighted : row.sessions.front();
    Q_EMIT chosen(m_highlighted);
    Q_EMIT selected();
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
    } else if (event->key() == Qt::Key_Right || event->key() == Qt::Key_Plus) {
        setUnfolded(currentIndex(), true);
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Minus) {
        setUnfolded(currentIndex(), false);
    } else {
        const QModelIndexList before = selectedIndexes();
        QListView::keyPressEvent(event);
        if (selectedIndexes() != before) {
            announce();
        }
    }
}

bool SessionList::togglesRuns(const QMouseEvent& event) {
    const QModelIndex index = indexAt(event.pos());
    if (!index.isValid() || rows().at(index.row()).kind != Kind::Runs ||
        !SessionRowDelegate::foldArea(visualRect(index)).contains(event.pos())) {
        return false;
    }
    setUnfolded(index, !isUnfolded(rows().at(index.row())));
    return true;
}

void SessionList::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        // The context menu takes the release.
        const QModelIndexList before = selectedIndexes();
        QListView::mousePressEvent(event);
        if (selectedIndexes() != before) {
            announce();
        }
    } else if (!togglesRuns(*event) && indexAt(event->pos()).flags() != Qt::NoItemFlags) {
        m_beforePress = selectionModel()->selection();
        QListView::mousePressEvent(event);
    }
}

void SessionList::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_beforePress, std::nullopt)) {
        QListView::mouseReleaseEvent(event);
        announce();
    }
}

void SessionList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!togglesRuns(*event)) {
        QListView::mouseDoubleClickEvent(event);
    }
}

void SessionList::startDrag(Qt::DropActions) {
    QByteArrayList ids;
    for (const SessionId id : selectedSessions()) {
        ids << QByteArray::number(static_cast<qlonglong>(id));
    }
    auto* content = new QMimeData;
    content->setData(sessionsType, ids.join(','));
    auto* drag = new QDrag(this);
    drag->setMimeData(content);
    drag->setPixmap(viewport()->grab(visualRect(currentIndex())));
    selectionModel()->select(std::exchange(m_beforePress, std::nullopt).value_or(QItemSelection()),
                             QItemSelectionModel::ClearAndSelect);
    drag->exec(Qt::CopyAction);
}

QModelIndex SessionList::indexOf(SessionId id) const {
    const auto found = std::ranges::find_if(rows(), [this, id](const SessionRow& row) {
        return holds(row, id) && (row.kind != Kind::Runs || !isUnfolded(row));
    });
    return found == rows().end() ? QModelIndex()
                                 : m_model->index(static_cast<int>(found - rows().begin()));
}

std::vector<SessionId> draggedSessions(const QMimeData& data) {
    std::vector<SessionId> ids;
    for (const QByteArray& id : data.data(sessionsType).split(',')) {
        if (id.toLongLong() > 0) {
            ids.push_back(SessionId{id.toLongLong()});
        }
    }
    return ids;
}

} // namespace framelens::ui
