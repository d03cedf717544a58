#pragma once

#include "ui/session/timeline/timeline_commands.h"

namespace framelens::ui {

class PicturePanel;
class PictureStrip;
class Workbench;

/// Playing, lining up, folding screenshots and the readout, for the pane of `panel` and `strip`.
std::vector<TimelineCommand> pictureCommands(Workbench& workbench, PicturePanel& panel,
                                             PictureStrip& strip);

} // namespace framelens::ui
