#pragma once

#include "ui/state/commands.h"

#include <functional>
#include <vector>

class QContextMenuEvent;
class QWidget;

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

/// What can be done with the selection, and with the chart under the pointer.
void showTimelineMenu(QWidget& timeline, MarkerEditor& editor, const QContextMenuEvent& event);

} // namespace framelens::ui
