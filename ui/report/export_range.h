#pragma once

#include "framelens/core/time.h"

class QWidget;

namespace framelens::ui {

class Workbench;

/// Asks for a file, and writes a bundle of the open session that opens at `range`.
void askToExportRange(QWidget& parent, Workbench& workbench, TimeRange range);

} // namespace framelens::ui
