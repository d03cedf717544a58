#pragma once

#include <cstddef>

class QWidget;

namespace framelens::ui {

class Workbench;

/// Opens a searchable list of the library and returns at once. What is picked becomes that side;
/// one past the last adds a side.
void askForSide(QWidget& parent, Workbench& workbench, std::size_t side);

} // namespace framelens::ui
