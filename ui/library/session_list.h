#pragma once

#include "ui/library/session_rows.h"

#include <QListView>

namespace framelens::ui {

/// Shows session rows, and says which the user picks.
class SessionList : public QListView {
    Q_OBJECT

public:
    SessionList();

    /// Keeps the selection and the scroll position.
    void setRows(std::vector<SessionRow> rows);
    const std::vector<SessionRow>& rows() const;

    /// Makes this the selection, unless it is already part of it. Does not signal chosen().
    void highlight(SessionId id);
    std::vector<SessionId> selectedSessions() const;

    /// Chooses the next session down the list, or up it.
    void step(bool down);

Q_SIGNALS:
    void chosen(SessionId id);
    void removalRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Model;

    QModelIndex indexOf(SessionId id) const;

    Model* m_model;
};

} // namespace framelens::ui
