#pragma once

class QMenuBar;
class QWidget;

namespace framelens::ui {

/// Lists every menu entry that has a key, read from the menus so that it cannot fall behind them.
void showKeys(QMenuBar& menus);

void showAbout(QWidget& parent);

} // namespace framelens::ui
