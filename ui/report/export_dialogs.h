#pragma once

#include "framelens/app/compare.h"

#include <vector>

class QMenu;
class QWidget;

// Each asks for a file, writes it in the background, and says in the status bar how that went.
namespace framelens::ui {

class Workbench;

void askToExportReport(QWidget& parent, Workbench& workbench,
                       std::vector<app::Comparison> comparisons);
void askToExportReport(QWidget& parent, Workbench& workbench, std::vector<SessionId> sessions);

void askToExportBundle(QWidget& parent, Workbench& workbench, std::vector<SessionId> sessions,
                       bool withVideos);

/// Adds entries that copy or save any chart on show in `window`, and from then on serves the
/// charts' own context menus too.
void addChartMenus(QMenu& menu, QWidget& window, Workbench& workbench);

} // namespace framelens::ui
