#pragma once

class QWidget;

namespace framelens::ui {

class Workbench;

/// Opens the window's Record dialog, or raises it. The window stays usable beside it.
void showRecordDialog(QWidget& window, Workbench& workbench);

/// For a window that is asked to close. If a recording is not in the library yet, this ends it,
/// returns true, and closes the window once it is stored.
bool finishRecordingFirst(QWidget& window);

} // namespace framelens::ui
