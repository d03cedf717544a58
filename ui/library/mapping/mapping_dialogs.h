#pragma once

class QWidget;

namespace framelens::ui {

class Workbench;

/// From now on, a dialog over `window` offers to map each table that an import does not recognise.
void offerColumnMapping(QWidget& window, Workbench& workbench);

/// Lists the mappings that the library remembers, and lets the user forget them.
void showRememberedMappings(QWidget& parent, Workbench& workbench);

} // namespace framelens::ui
