#include "ui/shell/panes.h"

#include "ui/compare/compare_pane.h"
#include "ui/picker/response_time_pane.h"
#include "ui/session/fps/fps_pane.h"
#include "ui/session/resources/resources_pane.h"
#include "ui/session/summary/summary_pane.h"

namespace framelens::ui {

std::vector<PaneEntry> makePanes(Workbench& workbench) {
    auto* fps = new FpsPane(workbench);
    return {
        {pane_id::summary, QObject::tr("Summary"), new SummaryPane(workbench)},
        {pane_id::fps, QObject::tr("FPS"), fps},
        {pane_id::resources, QObject::tr("Resources"), new ResourcesPane(workbench, fps->drops())},
        {pane_id::responseTime, QObject::tr("Response time"), new ResponseTimePane(workbench)},
        {pane_id::compare, QObject::tr("Compare"), new ComparePane(workbench)},
    };
}

} // namespace framelens::ui
