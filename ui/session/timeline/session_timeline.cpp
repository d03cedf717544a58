#include "ui/session/timeline/session_timeline.h"

#include "ui/charts/track.h"
#include "ui/session/drops/drop_lane.h"
#include "ui/session/markers/marker_editor.h"
#include "ui/session/markers/marker_lane.h"
#include "ui/session/pictures/picture_strip.h"
#include "ui/state/workbench.h"
#include "ui/widgets/chart_export.h"

#include <QContextMenuEvent>
#include <QLayout>
#include <QMenu>

namespace framelens::ui {

SessionTimeline::SessionTimeline(Workbench& workbench, MarkerEditor& editor, DropEditor& drops,
                                 const QString& title)
    : TimelineView(workbench.view()), m_editor(editor), m_strip(new PictureStrip(workbench)) {
    setAccessibleName(title);
    offerChartExport(*this, title);
    setContextMenuPolicy(Qt::DefaultContextMenu);
    addRow(new MarkerLane(workbench.session(), editor));
    addRow(m_strip);
    addRow(new DropLane(workbench.view(), drops));
}

void SessionTimeline::addTrack(Track* track, const QString& objectName, int stretch) {
    track->setObjectName(objectName);
    offerChartExport(*track, track->accessibleName(), layout()->itemAt(0)->widget());
    track->setContextMenuPolicy(Qt::NoContextMenu); // Leaves it to the timeline.
    addRow(track, stretch);
}

void SessionTimeline::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setObjectName("timelineMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    m_editor.addActions(*menu);
    QWidget* row = childAt(event->pos());
    addChartActions(*menu, row && !chartName(*row).isEmpty() ? *row : *this);
    menu->popup(event->globalPos());
}

} // namespace framelens::ui
