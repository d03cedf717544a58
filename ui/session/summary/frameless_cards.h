#pragma once

class QLayout;

namespace framelens::ui {

class Workbench;

/// Adds the open session's reported runs, and its screenshots if there is no timeline to show them.
void addFramelessCards(QLayout& layout, Workbench& workbench);

} // namespace framelens::ui
