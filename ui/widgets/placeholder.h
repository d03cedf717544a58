#pragma once

#include <QWidget>

class QHBoxLayout;

namespace framelens::ui {

/// Fills a pane that has nothing to show: says why, and offers what to do about it.
class Placeholder : public QWidget {
public:
    Placeholder(const QString& icon, const QString& title, const QString& text);

    void addButton(QWidget* button);

private:
    QHBoxLayout* m_buttons;
};

} // namespace framelens::ui
