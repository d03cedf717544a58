#pragma once

#include "ui/library/session_rows.h"

#include <QListView>

#include <set>

class QMimeData;

namespace framelens::ui {

/// Shows session rows with their runs folded, and says which the user picks.
class SessionList : public QListView {
    Q_OBJECT

public:
    SessionList();

    /// Keeps the selection, the scroll position and what is unfolded.
    void setRows(std::vector<SessionRow> rows);
    /// Without the runs that are folded away.
    const std::vector<SessionRow>& rows() const;

    bool isUnfolded(const SessionRow& row) const;
    /// Opens or folds the runs of the current row.
    void toggleRuns();
    /// Unfolds this session's runs, in place of those that were revealed before.
    void reveal(SessionId id);

    /// Marks the rows that are being compared with their sides' colours.
    void setSides(std::vector<SideChoice> sides);
    std::optional<std::size_t> sideOf(const SessionRow& row) const;

    /// Makes this the selection, unless it is already part of it. Signals nothing.
    void highlight(SessionId id);
    std::vector<SessionId> selectedSessions() const;
    std::size_t selectedRowCount() const;

    /// Chooses the next session down the list, or up it, folded or not.
    void step(bool down);

Q_SIGNALS:
    /// With the mouse, both come on release, so that a drag chooses nothing.
    void chosen(SessionId id);
    void selected();
    void removalRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    class Model;

    void showRows();
    void setUnfolded(const QModelIndex& index, bool unfolded);
    bool togglesRuns(const QMouseEvent& event);
    void announce();
    QModelIndex indexOf(SessionId id) const;

    Model* m_model;
    std::vector<SessionRow> m_allRows;
    std::set<RunGroup> m_unfolded;
    std::optional<RunGroup> m_revealed;
    std::vector<SideChoice> m_sides;
    SessionId m_highlighted{};
    std::optional<QItemSelection> m_beforePress; ///< Set while a press may yet choose a row.
};

/// The sessions of a drag from the list; empty for any other drag.
std::vector<SessionId> draggedSessions(const QMimeData& data);

} // namespace framelens::ui
