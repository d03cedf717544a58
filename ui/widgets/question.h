#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace framelens::ui {

struct Question {
    QString title;
    QString text;
    QString consequence;
    QString action; ///< The button that goes ahead. The other, "Keep", is the default.
};

/// Asks before a step that cannot be undone, and returns at once.
void confirm(QWidget& parent, const Question& question, const std::function<void()>& proceed);

} // namespace framelens::ui
