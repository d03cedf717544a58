#pragma once

#include "ui/state/job_queue.h"

namespace framelens::app {
struct CheckToShow;
}

namespace framelens::ui {

class Workbench;

/// Takes the window to the worst finding of a check whose bundle was imported.
class CheckFollower : public QObject {
public:
    explicit CheckFollower(Workbench& workbench);

private:
    void look();
    void show(const app::CheckToShow& check);

    Workbench& m_workbench;
    std::shared_ptr<const app::CheckToShow> m_found; ///< Until the library's list has its runs.
    JobQueue m_looking{JobQueue::Policy::SkipWaiting};
};

} // namespace framelens::ui
