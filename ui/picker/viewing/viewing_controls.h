#pragma once

class QPushButton;
class QWidget;

// The buttons for looking at the video. Each keeps itself up to date.
namespace framelens::ui {

class LoadState;
struct Picker;

QPushButton* loadButton(LoadState& load);

/// `bar`, which may be null, followed by "Difference" and "Areas".
QWidget* withViewingButtons(QWidget* bar, Picker& picker);

} // namespace framelens::ui
