#pragma once

class QIcon;
class QLayout;
class QPushButton;
class QString;
class QToolButton;
class QWidget;

// Plain controls set up the same way everywhere. A click on one leaves the keyboard focus where it
// was, so that the pane's keys keep working.
namespace framelens::ui {

QPushButton* button(const QString& text);

/// In the accent colour: the one thing to do next.
QPushButton* primaryButton(const QString& text);

/// `name` is its tooltip and what a screen reader says.
QToolButton* iconButton(const QString& icon, const QString& name);

QWidget* iconView(const QIcon& icon, int side);

/// Deletes all that a layout holds. Safe in a slot of one of those widgets.
void clearLayout(QLayout* layout);

} // namespace framelens::ui
