#pragma once

#include <QWidget>

class QPushButton;

namespace framelens::ui {

class Label;
class MarkerEditor;
class SessionState;

/// Says what the figures are of, the whole session or a selection, and offers what can be done
/// with a selection. Its height is the same either way.
class ScopeBar : public QWidget {
    Q_OBJECT

public:
    ScopeBar(SessionState& state, MarkerEditor& editor);

private:
    void showScope();

    SessionState& m_state;
    MarkerEditor& m_editor;
    Label* m_title;
    Label* m_detail;
    QPushButton* m_name;
    QPushButton* m_exclude;
    QPushButton* m_clear;
};

} // namespace framelens::ui
