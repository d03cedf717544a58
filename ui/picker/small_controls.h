#pragma once

#include "ui/widgets/label.h"

class QPushButton;

// The pane is crowded, so its buttons and notes are smaller than elsewhere. `name` is an object
// name.
namespace framelens::ui {

QPushButton* smallButton(const QString& name, const QString& text, const QString& tip);

/// One that stays down.
QPushButton* toggleButton(const QString& name, const QString& text, const QString& tip);

Label* wrappedCaption(const QString& name);

/// An empty text hides the label.
void showIfAny(Label& label, const QString& text, Tone tone = Tone::Dim);

/// Hands the focus to the pane, if `widget` has it. Were it only cleared, the window's first text
/// field would take it, and the pane's keys with it, when the window is next activated.
void giveKeysBack(QWidget& widget);

} // namespace framelens::ui
