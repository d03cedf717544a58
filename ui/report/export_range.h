#pragma once

class QWidget;

namespace framelens::ui {

class Workbench;

/// Asks for a file, and writes a bundle of the open session that opens at its selection.
void askToExportRange(QWidget& parent, Workbench& workbench);

} // namespace framelens::ui
