#pragma once

#include "framelens/core/session.h"
#include "ui/state/job_queue.h"

#include <set>

namespace framelens::ui {

class Workbench;

/// Proposes scenes in recordings that have none, one after another, and once for each.
class MissingScenes : public QObject {
    Q_OBJECT

public:
    explicit MissingScenes(Workbench& workbench);

    /// Replaces the sessions to look after; `ids` is sorted.
    void watch(std::vector<SessionId> ids);

    /// How many of them may yet get scenes.
    std::size_t pending() const { return m_pending; }

Q_SIGNALS:
    void pendingChanged();

private:
    std::vector<SessionId> lacking() const;
    void advance();
    void search(SessionId id);

    Workbench& m_workbench;
    std::vector<SessionId> m_watched;
    std::set<SessionId> m_tried; ///< Searched in vain, failed or cancelled.
    std::set<SessionId> m_found; ///< Has scenes that the library's list does not show yet.
    std::size_t m_pending = 0;
    JobQueue m_searching{JobQueue::Policy::Append};
};

} // namespace framelens::ui
