#pragma once

#include "framelens/core/session.h"
#include "ui/state/job_queue.h"

namespace framelens::ui {

class Workbench;

/// Opens the open session anew when an import has given it a range to show.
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
