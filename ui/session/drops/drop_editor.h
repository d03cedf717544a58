#pragma once

#include "framelens/app/drops.h"
#include "ui/state/job_queue.h"

namespace framelens::ui {

class SessionState;
class Workbench;

/// The open session's drops, which one is being looked at, and every change to their reviews,
/// each as one step of undo.
class DropEditor : public QObject {
    Q_OBJECT

public:
    DropEditor(Workbench& workbench, QObject* parent);

    /// They follow the session's figures a moment later.
    const metrics::Episodes& episodes() const { return m_episodes; }
    int count() const { return static_cast<int>(m_episodes.ranked.size()); }
    app::Drop drop(int index) const;

    /// The drop with some time on either side.
    TimeRange surroundings(int index) const;
    std::optional<int> current() const { return m_current; }
    std::optional<app::Drop> currentDrop() const;

    /// Makes it the current one and zooms to it, with the cursor on its worst frame.
    void open(int index);
    /// Opens the one that many places down the ranking, going round at the ends.
    void step(int places);

    /// The drop at the cursor, else the current one if it is in view, else the only one in view.
    std::optional<int> inSight() const;
    /// Makes it the current one, and leaves the view alone.
    void choose(int index);
    /// Opens the current one unless it is in view.
    void reveal();

    /// Of the current drop. Giving it the verdict that it has takes that away.
    void toggleVerdict(DropVerdict verdict);
    void setNote(const QString& note);

Q_SIGNALS:
    /// There is a new list of drops.
    void found();
    /// The list, a review, a marker or the current drop may have changed.
    void changed();
    void noteRequested();

private:
    void showSession();
    void search();
    void take(metrics::Episodes episodes);
    void review(const QString& step, DropVerdict verdict, const std::string& note);

    SessionState& m_state;
    metrics::Episodes m_episodes;
    std::optional<int> m_current;
    std::optional<Nanos> m_place; ///< A moment of the current drop, which outlasts a new search.
    JobQueue m_search{JobQueue::Policy::Supersede};
};

} // namespace framelens::ui
