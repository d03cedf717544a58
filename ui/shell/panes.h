#pragma once

#include <QString>

#include <string>
#include <vector>

namespace framelens::ui {

class Pane;
class Workbench;

struct PaneEntry {
    std::string id;
    QString title;
    Pane* pane;
};

/// In the order of the tabs. The caller gives the panes a parent.
std::vector<PaneEntry> makePanes(Workbench& workbench);

} // namespace framelens::ui
