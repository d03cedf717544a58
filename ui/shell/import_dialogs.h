#pragma once

#include <string>

class QWidget;

namespace framelens::ui {

class LibraryState;

/// Asks for files and imports them. `format` forces an importer; empty recognises each file.
void askToImportFiles(QWidget& parent, LibraryState& library, const std::string& format = {});

void askToImportFolder(QWidget& parent, LibraryState& library);

} // namespace framelens::ui
