#pragma once

class QWidget;

namespace framelens::ui {

class Workbench;

/// Says why there is no table, and offers the next step. Null if there is one, or is about to be.
QWidget* makeEmptyState(Workbench& workbench);

} // namespace framelens::ui
