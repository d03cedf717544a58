#include "ui/picker/runs/run_list.h"

#include "ui/picker/picker.h"
#include "ui/picker/runs/run_delegate.h"

namespace framelens::ui {

RunList::RunList(Picker& picker)
    : m_picker(picker),
      m_delegate(new RunDelegate(*this, RunDelegate::Form::Row, picker, picker.review.runs())) {
    setObjectName("runList");
    setAccessibleName(tr("Runs of this scene"));
    setFocusPolicy(Qt::NoFocus);

    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        m_picker.review.open(m_picker.review.runs().at(index.row()));
    });
    connect(&picker.review, &RunReview::changed, this, &RunList::refresh);
    refresh();
}

void RunList::refresh() {
    m_delegate->refresh();
    const std::optional<int> row = m_picker.review.current();
    clearSelection();
    if (row) {
        item(*row)->setSelected(true);
    }
    if (std::exchange(m_followed, row) != row) {
        showCurrent();
    }
}

void RunList::showCurrent() {
    if (m_followed) {
        scrollToItem(item(*m_followed), PositionAtCenter);
    }
}

void RunList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    showCurrent();
}

} // namespace framelens::ui
