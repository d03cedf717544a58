#include "ui/picker/runs/run_list.h"

#include "ui/picker/picker.h"
#include "ui/picker/runs/run_delegate.h"

#include <QKeyEvent>

namespace framelens::ui {

RunList::RunList(Picker& picker)
    : m_picker(picker),
      m_delegate(new RunDelegate(*this, RunDelegate::Form::Row, picker, picker.review.runs())) {
    setObjectName("runList");
    setAccessibleName(tr("Runs of this scene"));
    setFocusPolicy(Qt::TabFocus);
    setAutoScroll(false); // Only another run scrolls it, and not each refresh.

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
        setCurrentRow(*row, QItemSelectionModel::ClearAndSelect);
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

void RunList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        m_picker.review.step(event->key() == Qt::Key_Up ? -1 : 1);
    } else {
        event->ignore(); // The selection is the run on show, and no other key may move it.
    }
}

void RunList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    showCurrent();
}

} // namespace framelens::ui
