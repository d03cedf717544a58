#pragma once

#include <QList>
#include <QObject>
#include <QString>

namespace framelens::ui {

class JobQueue;

/// What the window has to say outside its panes.
class Status : public QObject {
    Q_OBJECT

public:
    /// The status bar's resting text, such as what is under the cursor.
    void setHint(const QString& text) { Q_EMIT hintChanged(text); }

    /// Good news, shown for a few seconds.
    void notify(const QString& text) { Q_EMIT noticed(text); }

    /// Shown until it is dismissed.
    void reportProblem(const QString& text) { Q_EMIT problemReported(text); }

    /// No fault, but too long for a notice; shown until it is dismissed.
    void reportRemark(const QString& text) { Q_EMIT remarkReported(text); }

    /// Reports the queue's failures as problems.
    void watchFailures(JobQueue& queue);

    /// Also shows the queue's progress, with a way to cancel it, whenever it is busy.
    /// The queue must live as long as the window.
    void watchProgress(JobQueue& queue);

    const QList<JobQueue*>& longJobs() const { return m_longJobs; }

Q_SIGNALS:
    void hintChanged(const QString& text);
    void noticed(const QString& text);
    void problemReported(const QString& text);
    void remarkReported(const QString& text);
    void progressChanged();

private:
    QList<JobQueue*> m_longJobs;
};

} // namespace framelens::ui
