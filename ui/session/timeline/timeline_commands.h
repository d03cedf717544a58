#pragma once

#include "ui/state/commands.h"

#include <functional>
#include <vector>

namespace framelens::ui {

class MarkerEditor;
class SessionState;

struct TimelineCommand {
    Command command;
    std::function<void()> action;
    std::function<bool()> possible;
};

/// Moving, zooming and marking, for any pane with the session's ruler to bind.
std::vector<TimelineCommand> timelineCommands(SessionState& state, MarkerEditor& editor);

} // namespace framelens::ui
