#pragma once

#include "framelens/app/compare.h"

#include <vector>

class QWidget;

// Each asks for a file, writes it in the background, and says in the status bar how that went.
namespace framelens::ui {

class Workbench;

void askToExportReport(QWidget& parent, Workbench& workbench,
                       std::vector<app::Comparison> comparisons);
void askToExportReport(QWidget& parent, Workbench& workbench, std::vector<SessionId> sessions);

} // namespace framelens::ui
