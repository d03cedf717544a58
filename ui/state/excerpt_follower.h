#pragma once

#include "framelens/core/session.h"
#include "ui/state/job_queue.h"

namespace framelens::ui {

class Workbench;

/// Goes to the range of an excerpt that is imported while its session is open.
class ExcerptFollower : public QObject {
public:
    /// It lives as long as the workbench.
    explicit ExcerptFollower(Workbench& workbench);

private:
    void check();

    Workbench& m_workbench;
    JobQueue m_checking{JobQueue::Policy::Append};
};

} // namespace framelens::ui
