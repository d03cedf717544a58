#pragma once

#include "ui/widgets/card.h"

class QTableView;

namespace framelens::ui {

class MarkerEditor;
class MarkerModel;
class SessionState;

/// The markers with each one's figures. Choosing a row selects its range.
class MarkerBox : public Card {
    Q_OBJECT

public:
    MarkerBox(SessionState& state, MarkerEditor& editor);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpTable();
    void showMarkers();
    void showCurrent();
    void pick(const QModelIndex& index);

    SessionState& m_state;
    MarkerEditor& m_editor;
    MarkerModel* m_model;
    QTableView* m_table;
    QWidget* m_emptyState;
    bool m_isFollowing = false; ///< The table's selection is changing, but not by the user.
};

} // namespace framelens::ui
