#pragma once

#include <QFrame>

#include <array>

class QToolButton;

namespace framelens::ui {

class Label;
class SessionState;

/// The review's warnings in one line that opens to show them in full. Hidden when there are none.
/// A click on one that has a place goes there, and each further click to its next place.
class WarningsLine : public QFrame {
    Q_OBJECT

public:
    explicit WarningsLine(SessionState& state);

    void setWarnings(const std::vector<std::string>& warnings);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Line {
        Label* text = nullptr;
        QToolButton* show = nullptr;
        std::size_t visits = 0;
    };

    void showWarnings();
    void goToPlace(std::size_t line);

    SessionState& m_state;
    std::vector<std::string> m_warnings;
    std::array<Line, 5> m_lines;
    Label* m_rest;
    QToolButton* m_toggle;
};

} // namespace framelens::ui
