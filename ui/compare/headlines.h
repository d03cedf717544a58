#pragma once

#include <QWidget>

class QVBoxLayout;

namespace framelens::ui {

class CompareState;

/// A sentence on what changed for each candidate, then what may make the comparison unfair.
class Headlines : public QWidget {
    Q_OBJECT

public:
    /// Tab goes from `before` to its buttons.
    Headlines(CompareState& state, QWidget& before);

    void refresh();

Q_SIGNALS:
    void exportRequested();

private:
    QWidget* makeHeadline(std::size_t side);
    QWidget* makeWarnings(const std::vector<std::string>& warnings);

    CompareState& m_state;
    QWidget& m_before;
    QVBoxLayout* m_column;
    bool m_showsAllWarnings = false;
};

} // namespace framelens::ui
