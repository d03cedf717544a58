#pragma once

#include "framelens/app/compare.h"

#include <vector>

class QWidget;

namespace framelens::ui {

class Workbench;

/// Opens the editor of rules over `parent`'s window, and returns at once. It judges the rules
/// against `comparisons` as they are typed. `seed`, which may be null, is the row to offer a new
/// rule for; it is copied.
void showRulesDialog(QWidget& parent, Workbench& workbench,
                     std::vector<app::Comparison> comparisons, const app::Row* seed);

} // namespace framelens::ui
