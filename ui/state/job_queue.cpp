#include "ui/state/job_queue.h"

#include "framelens/core/error.h"

#include <QThreadPool>

#include <atomic>
#include <new>

namespace framelens::ui {
namespace {

int jobsInAllQueues = 0;

constexpr double progressStep = 0.005;

} // namespace

struct JobQueue::Job {
    QString title;
    OnFailure onFailure;
    std::stop_source stop;
    std::atomic<bool> claimed = false; ///< By the worker to run it, or by a newer job to drop it.
    std::atomic<double> progress = 0;
};

JobQueue::JobQueue(Policy policy) : m_policy(policy), m_thread(std::make_unique<QThreadPool>()) {
    m_thread->setMaxThreadCount(1);
}

JobQueue::~JobQueue() {
    for (const auto& job : m_jobs) {
        job->stop.request_stop();
    }
    finish();
    jobsInAllQueues -= jobCount();
}

void JobQueue::cancelAll() {
    bool stoppedAny = false;
    for (const auto& job : m_jobs) {
        stoppedAny |= job->stop.request_stop();
    }
    if (stoppedAny) {
        Q_EMIT cancelled();
    }
}

void JobQueue::finish() {
    m_thread->waitForDone();
}

QString JobQueue::title() const {
    return isBusy() ? m_jobs.front()->title : QString();
}

double JobQueue::progress() const {
    return isBusy() ? m_jobs.front()->progress.load() : 0.0;
}

bool JobQueue::anyBusy() {
    return jobsInAllQueues > 0;
}

void JobQueue::enqueue(Body body, OnFailure onFailure, const QString& title) {
    for (const auto& older : m_jobs) {
        if (m_policy == Policy::Supersede ||
            (m_policy == Policy::SkipWaiting && !older->claimed.exchange(true))) {
            older->stop.request_stop();
        }
    }
    const auto job = std::make_shared<Job>();
    job->title = title;
    job->onFailure = std::move(onFailure);
    m_jobs.push_back(job);
    ++jobsInAllQueues;
    m_thread->start([this, job, body = std::move(body)] { run(job, body); });
    Q_EMIT changed();
}

void JobQueue::run(const std::shared_ptr<Job>& job, const Body& body) {
    const Task task(job->stop.get_token(), [this, job](double fraction) {
        if (fraction - job->progress >= progressStep) {
            job->progress = fraction;
            QMetaObject::invokeMethod(this, &JobQueue::changed, Qt::QueuedConnection);
        }
    });
    const auto failure = [this, job](const QString& message) -> Delivery {
        return [this, job, message] {
            if (job->onFailure) {
                job->onFailure(message);
            } else {
                Q_EMIT failed(message);
            }
        };
    };

    Delivery delivery;
    try {
        task.checkpoint();
        if (!job->claimed.exchange(true)) {
            delivery = body(task);
        }
    } catch (const Cancelled&) {
        delivery = nullptr;
    } catch (const std::bad_alloc&) {
        delivery = failure(tr("There is not enough memory. Close other programs and try again."));
    } catch (const std::exception& error) {
        delivery = failure(QString::fromUtf8(error.what()));
    }
    QMetaObject::invokeMethod(
        this, [this, job, delivery = std::move(delivery)] { retire(job, delivery); },
        Qt::QueuedConnection);
}

void JobQueue::retire(const std::shared_ptr<Job>& job, const Delivery& delivery) {
    std::erase(m_jobs, job);
    --jobsInAllQueues;
    if (delivery && !job->stop.stop_requested()) {
        delivery();
    }
    Q_EMIT changed();
}

} // namespace framelens::ui
