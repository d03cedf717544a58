#pragma once

#include "ui/state/commands.h"

#include <functional>
#include <vector>

namespace framelens::ui {

struct Picker;

struct ViewingCommand {
    Command command;
    std::function<void()> action;
    std::function<bool()> possible;
};

/// Playing, zooming, the difference view and areas, for the pane to bind.
std::vector<ViewingCommand> viewingCommands(Picker& picker);

} // namespace framelens::ui
