#pragma once

#include "ui/state/job_queue.h"

namespace framelens::ui {

class Workbench;

/// Takes the picker's current frame out of the window.
class FrameExporter : public QObject {
    Q_OBJECT

public:
    FrameExporter(Workbench& workbench, QWidget& parent);

    void askToSave();
    void copyMd5();

private:
    Workbench& m_workbench;
    QWidget& m_parent;
    JobQueue m_jobs{JobQueue::Policy::Append};
};

} // namespace framelens::ui
