#include "ui/shell/status_bar.h"

#include "ui/state/job_queue.h"
#include "ui/state/status.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace framelens::ui {

StatusBar::StatusBar(Status& status)
    : m_status(status),
      m_hint(caption()),
      m_notice(new Label({}, theme::TextSize::Small, Tone::Good, QFont::Medium)),
      m_work(new QWidget),
      m_workTitle(new Label({}, theme::TextSize::Small)),
      m_progress(new QProgressBar) {
    setObjectName("statusBar");
    setFixedHeight(26);
    m_hint->setObjectName("statusHint");
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_notice->setObjectName("statusNotice");
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(15 * theme::grid);
    m_progress->setAccessibleName(tr("Progress"));
    QToolButton* cancel = iconButton("close", tr("Cancel"));
    cancel->setObjectName("cancelWork");
    cancel->setIconSize({12, 12});

    auto* work = new QHBoxLayout(m_work);
    work->setContentsMargins({});
    work->setSpacing(theme::grid);
    work->addWidget(m_workTitle);
    work->addWidget(m_progress);
    work->addWidget(cancel);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 0, 14, 0);
    row->setSpacing(2 * theme::grid);
    row->addWidget(m_hint, 1);
    row->addWidget(m_notice);
    row->addWidget(m_work);

    m_noticeLife.setSingleShot(true);
    connect(&m_noticeLife, &QTimer::timeout, m_notice, &QLabel::clear);
    connect(&status, &Status::hintChanged, m_hint, &QLabel::setText);
    connect(&status, &Status::noticed, this, [this](const QString& text) {
        m_notice->setText(text);
        m_noticeLife.start(std::chrono::seconds(10));
    });
    connect(&status, &Status::progressChanged, this, &StatusBar::showProgress);
    connect(cancel, &QToolButton::clicked, this, [this] {
        if (JobQueue* queue = shownQueue()) {
            queue->cancelAll();
        }
    });
    showProgress();
}

JobQueue* StatusBar::shownQueue() const {
    const auto found = std::ranges::find_if(m_status.longJobs(), &JobQueue::isBusy);
    return found == m_status.longJobs().end() ? nullptr : *found;
}

void StatusBar::showProgress() {
    const JobQueue* queue = shownQueue();
    m_work->setVisible(queue != nullptr);
    if (queue) {
        const int percent = static_cast<int>(100 * queue->progress());
        const int waiting = queue->jobCount() - 1;
        m_workTitle->setText(dotted({queue->title(), QString("%1%").arg(percent),
                                     waiting > 0 ? tr("%1 waiting").arg(waiting) : QString()}));
        m_progress->setValue(percent);
    }
}

} // namespace framelens::ui
