#pragma once

#include "framelens/core/task.h"

#include <QObject>
#include <QString>

#include <deque>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

class QThreadPool;

namespace framelens::ui {

/// The window's one way to call the engine. Jobs run one at a time off the GUI thread, and their
/// results come back on it. A cancelled job's result never arrives.
///
/// Work takes copies or shared pointers, and touches no QObject.
class JobQueue : public QObject {
    Q_OBJECT

public:
    /// What a new job does to those before it.
    enum class Policy {
        Append,      ///< Nothing: every job runs, in order.
        SkipWaiting, ///< Drops those not begun, so that results keep coming during a drag.
        Supersede,   ///< Cancels them all: only the newest result arrives.
    };

    using OnFailure = std::function<void(const QString& message)>;

    explicit JobQueue(Policy policy);
    /// Cancels every job and waits for the running one to stop.
    ~JobQueue() override;

    /// Calls `work(const Task&)`, then `done` with what it returned, if anything. If it throws,
    /// `onFailure` gets the message, or failed() does when none is given.
    template <typename Work, typename Done>
    void submit(Work work, Done done, OnFailure onFailure = {}, const QString& title = {}) {
        enqueue(
            [work = std::move(work), done = std::move(done)](const Task& task) mutable -> Delivery {
                if constexpr (std::is_void_v<decltype(work(task))>) {
                    work(task);
                    return std::move(done);
                } else {
                    return [done = std::move(done), result = work(task)]() mutable {
                        done(std::move(result));
                    };
                }
            },
            std::move(onFailure), title);
    }

    void cancelAll();

    /// Blocks until every job has run. For quitting without losing a write.
    void finish();

    bool isBusy() const { return !m_jobs.empty(); }
    int jobCount() const { return static_cast<int>(m_jobs.size()); }
    QString title() const;   ///< Of the running job.
    double progress() const; ///< Of the running job, from 0 to 1.

    /// Whether any queue has a job whose result is still to come.
    static bool anyBusy();

Q_SIGNALS:
    /// A job began, advanced or ended.
    void changed();
    void failed(const QString& message);
    /// cancelAll() stopped at least one job.
    void cancelled();

private:
    struct Job;
    using Delivery = std::function<void()>;
    using Body = std::function<Delivery(const Task&)>;

    void enqueue(Body body, OnFailure onFailure, const QString& title);
    void run(const std::shared_ptr<Job>& job, const Body& body);
    void retire(const std::shared_ptr<Job>& job, const Delivery& delivery);

    Policy m_policy;
    std::deque<std::shared_ptr<Job>> m_jobs;
    std::unique_ptr<QThreadPool> m_thread;
};

} // namespace framelens::ui
