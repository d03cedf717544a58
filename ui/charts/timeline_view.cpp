#include "ui/charts/timeline_view.h"

#include "ui/charts/ruler.h"

#include <QBoxLayout>
#include <QEvent>

namespace framelens::ui {

TimelineView::TimelineView(Viewport& view) : m_rows(new QVBoxLayout(this)) {
    m_rows->setContentsMargins({});
    m_rows->setSpacing(0);
    addRow(new Ruler(view));
}

void TimelineView::addRow(TimelineRow* row, int stretch) {
    m_rows->addWidget(row, stretch);
}

void TimelineView::invalidate() {
    for (TimelineRow* row : findChildren<TimelineRow*>()) {
        row->invalidate();
    }
}

bool TimelineView::event(QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
        update(); // The tracks' readouts come and go with the pointer.
    }
    return QWidget::event(event);
}

} // namespace framelens::ui
