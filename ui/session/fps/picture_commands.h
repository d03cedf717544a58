#pragma once

#include "ui/state/commands.h"

#include <functional>
#include <vector>

class QWidget;

namespace framelens::ui {

class Workbench;

struct PictureCommand {
    Command command;
    std::function<void()> action;
    std::function<bool()> possible;
};

/// Playing, lining up, folding screenshots and the readout, for `pane` to bind. They act on the
/// CursorPicture that it must already hold, and on its PictureStrip if it has one.
std::vector<PictureCommand> pictureCommands(QWidget& pane, Workbench& workbench);

} // namespace framelens::ui
