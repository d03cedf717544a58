#include "ui/session/timeline/timeline_pane.h"

#include "ui/picker/relink_banner.h"
#include "ui/session/drops/bug_reporter.h"
#include "ui/session/drops/drop_commands.h"
#include "ui/session/markers/marker_editor.h"
#include "ui/session/pictures/cursor_readout.h"
#include "ui/session/pictures/picture_commands.h"
#include "ui/session/pictures/picture_panel.h"
#include "ui/session/session_text.h"
#include "ui/session/timeline/scope_bar.h"
#include "ui/session/timeline/session_timeline.h"
#include "ui/state/workbench.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>

namespace framelens::ui {

using theme::grid;

TimelinePane::TimelinePane(Workbench& workbench)
    : m_workbench(workbench),
      m_markers(new MarkerEditor(workbench.session(), this)),
      m_reporter(new BugReporter(workbench, this)),
      m_relink(new RelinkBanner(workbench)) {
    connect(&workbench.view(), &Viewport::cursorChanged, this, &TimelinePane::showHint);
}

QString TimelinePane::subtitle() const {
    return captureSubtitle(state());
}

SessionState& TimelinePane::state() const {
    return m_workbench.session();
}

QBoxLayout* TimelinePane::beginPage(QWidget* choices) {
    auto* toolbar = new QHBoxLayout;
    toolbar->setSpacing(2 * grid);
    toolbar->addWidget(new ScopeBar(state(), *m_markers), 1);
    toolbar->addWidget(choices);

    auto* rows = new QVBoxLayout(new QWidget);
    rows->setContentsMargins(3 * grid, grid, 3 * grid, cardSpacing);
    rows->setSpacing(grid);
    rows->addLayout(toolbar);
    rows->addWidget(m_relink);
    return rows;
}

void TimelinePane::bindTimeline(SessionTimeline& timeline, PicturePanel& picture,
                                DropEditor& drops) {
    for (const auto& commands : {timelineCommands(state(), *m_markers),
                                 pictureCommands(m_workbench, picture, timeline.strip()),
                                 dropCommands(m_workbench, drops, *m_reporter, timeline)}) {
        for (const TimelineCommand& each : commands) {
            bind(each.command, each.action,
                 [this, possible = each.possible] { return hasCharts() && possible(); });
        }
    }
    m_picture = &picture;
    bind(
        Command::RelinkVideo, [this] { m_relink->chooseFile(); },
        [this] { return state().session().video != nullptr; });
}

void TimelinePane::showHint() {
    if (isVisible()) {
        m_workbench.status().setHint(hasCharts() ? hint() : QString());
    }
}

void TimelinePane::showEvent(QShowEvent*) {
    m_picture->readout().followChoice();
    m_relink->check();
    showHint();
}

} // namespace framelens::ui
