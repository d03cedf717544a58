#pragma once

class QToolButton;

// A player's controls. Each keeps itself up to date.
namespace framelens::ui {

class Player;

QToolButton* playButton(Player& player);
QToolButton* speedButton(Player& player);

} // namespace framelens::ui
