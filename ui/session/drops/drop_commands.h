#pragma once

#include "ui/session/timeline/timeline_commands.h"

class QWidget;

namespace framelens::ui {

class BugReporter;
class DropEditor;
class Workbench;

/// Going through the drops, judging the one in sight and passing it on, for any pane with the
/// Drops row to bind. A bug report pictures `timeline`.
std::vector<TimelineCommand> dropCommands(Workbench& workbench, DropEditor& drops,
                                          BugReporter& reporter, QWidget& timeline);

} // namespace framelens::ui
