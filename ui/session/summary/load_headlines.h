#pragma once

#include "framelens/app/load.h"
#include "ui/state/job_queue.h"
#include "ui/widgets/figure_card.h"

namespace framelens::ui {

class Workbench;

/// The Summary's cards for the load of a recording's first scene, fetched in the background.
class LoadHeadlines : public QObject {
    Q_OBJECT

public:
    LoadHeadlines(Workbench& workbench, QObject* parent);

    /// Forgets the figures, and fetches those of the open session if `isWanted`.
    void fetch(bool isWanted);

    const std::vector<Figure>& figures() const { return m_figures; }
    FrameNumber startFrame() const { return m_startFrame; }

Q_SIGNALS:
    void arrived();

private:
    void fetchIfDue();
    void show(const SceneLoad& load, const std::string& scene);

    Workbench& m_workbench;
    bool m_isDue = false;
    FrameNumber m_startFrame = 0;
    std::vector<Figure> m_figures;
    JobQueue m_jobs{JobQueue::Policy::Supersede};
};

} // namespace framelens::ui
