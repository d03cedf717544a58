#include "ui/state/status.h"

#include "ui/state/job_queue.h"

namespace framelens::ui {

void Status::watchFailures(JobQueue& queue) {
    connect(&queue, &JobQueue::failed, this, &Status::problemReported);
}

void Status::watchProgress(JobQueue& queue) {
    watchFailures(queue);
    m_longJobs.append(&queue);
    connect(&queue, &JobQueue::changed, this, &Status::progressChanged);
}

} // namespace framelens::ui
