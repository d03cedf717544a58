#include "ui/shell/panes.h"

#include "ui/session/summary/summary_pane.h"

namespace framelens::ui {

std::vector<PaneEntry> makePanes(Workbench& workbench) {
    return {
        {pane_id::summary, QObject::tr("Summary"), new SummaryPane(workbench)},
    };
}

} // namespace framelens::ui
