#pragma once

#include "ui/state/job_queue.h"
#include "ui/widgets/banner.h"

namespace framelens::ui {

class Workbench;

/// Shows while the open session's video file has gone or is another video, and relinks it.
class RelinkBanner : public Banner {
    Q_OBJECT

public:
    explicit RelinkBanner(Workbench& workbench);

    /// Looks at the file in the background.
    void check();
    /// Asks where the video is now.
    void chooseFile();

private:
    void relink(const QString& file);

    Workbench& m_workbench;
    JobQueue m_checking{JobQueue::Policy::Supersede};
    JobQueue m_relinking{JobQueue::Policy::Append};
};

} // namespace framelens::ui
