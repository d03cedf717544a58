#pragma once

class QPushButton;
class QString;
class QWidget;

// The buttons for looking at the video. Each keeps itself up to date.
namespace framelens::ui {

class LoadState;
struct Picker;

/// A small button that stays down, for the row above the strip.
QPushButton* toggleButton(const QString& name, const QString& text, const QString& tip);

QPushButton* loadButton(LoadState& load);

/// `bar`, which may be null, followed by "Difference" and "Areas".
QWidget* withViewingButtons(QWidget* bar, Picker& picker);

} // namespace framelens::ui
