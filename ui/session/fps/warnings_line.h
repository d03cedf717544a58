#pragma once

#include <QFrame>
#include <QStringList>

class QToolButton;

namespace framelens::ui {

class Label;

/// Warnings in one line that opens to show them in full. Hidden when there are none.
class WarningsLine : public QFrame {
    Q_OBJECT

public:
    WarningsLine();

    void setWarnings(const std::vector<std::string>& warnings);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showWarnings();

    QStringList m_warnings;
    Label* m_text;
    QToolButton* m_toggle;
};

} // namespace framelens::ui
