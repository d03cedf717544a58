#pragma once

#include "framelens/metrics/findings.h"
#include "ui/state/job_queue.h"

#include <QWidget>

class QGridLayout;

namespace framelens::ui {

class SessionState;

/// What stands out in the figures on show. A click on a finding goes to its place.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(SessionState& state);

    /// Looks again in the background, if the figures are new.
    void refresh();

private:
    void showFindings(const std::vector<metrics::Finding>& findings);
    void goTo(const metrics::Finding& finding);

    SessionState& m_state;
    QGridLayout* m_cards;
    /// What the findings are of.
    std::weak_ptr<const metrics::Timeline> m_timeline;
    TimeRange m_range;
    std::optional<double> m_targetFps;
    JobQueue m_finding{JobQueue::Policy::Supersede};
};

} // namespace framelens::ui
