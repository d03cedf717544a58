#pragma once

#include <QFrame>
#include <QTimer>

class QProgressBar;

namespace framelens::ui {

class JobQueue;
class Label;
class Status;

/// The window's last line: a hint, the latest notice, and long work with its progress.
class StatusBar : public QFrame {
    Q_OBJECT

public:
    explicit StatusBar(Status& status);

private:
    JobQueue* shownQueue() const;
    void showProgress();

    Status& m_status;
    Label* m_hint;
    Label* m_notice;
    QWidget* m_work;
    Label* m_workTitle;
    QProgressBar* m_progress;
    QTimer m_noticeLife;
};

} // namespace framelens::ui
