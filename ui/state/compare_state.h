#pragma once

#include "framelens/app/compare.h"
#include "ui/state/check_follower.h"
#include "ui/state/compare_memory.h"
#include "ui/state/missing_scenes.h"

namespace framelens::ui {

/// The sides that are being compared, and what comparing them gave. Until the user chooses sides,
/// they follow the open session; chosen ones outlast the window. Nothing is worked out while the
/// Compare pane is not shown.
class CompareState : public QObject {
    Q_OBJECT

public:
    /// As many as have a colour of their own.
    static constexpr std::size_t mostSides = 5;

    explicit CompareState(Workbench& workbench);

    /// Unlike the other panes, this one belongs to the window and not to a session.
    bool isShown() const { return m_isShown; }
    void setShown(bool shown);

    /// At least two, the baseline first.
    const std::vector<SideChoice>& sides() const { return m_sides; }
    bool hasEverySide() const;
    bool followsOpenSession() const { return m_follows; }

    void followOpenSession();
    /// Refuses more than `mostSides`, and says so.
    void setSides(std::vector<SideChoice> sides);
    /// An index past the last adds a side. Sessions that are a side already change places with it.
    void setSide(std::size_t index, std::vector<SessionId> sessions);
    void removeSide(std::size_t index);
    void makeBaseline(std::size_t index);

    /// Whether the baseline is of one version, which can then be its app's from now on.
    bool canPinBaseline() const;
    bool isBaselinePinned() const;
    /// Pins the baseline's version or unpins it, as a step that can be undone.
    void togglePin();

    /// One for each side after the baseline; empty unless every side has a session.
    const std::vector<app::Comparison>& comparisons() const { return m_comparisons; }
    /// Whether `comparisons()` is about to be replaced.
    bool isComparing() const { return m_comparing.isBusy(); }
    /// Why there are no comparisons, if the library could not be read.
    const QString& failure() const { return m_failure; }
    /// Whether no side differs from the baseline in device, refresh rate, source or the like.
    bool conditionsMatch() const { return m_conditionsMatch; }
    /// How many of the sides' recordings still wait for scenes to be proposed.
    std::size_t recordingsToSearch() const { return m_missingScenes.pending(); }

    /// Whether rows of load metrics are still to come. The other rows do not wait for them.
    bool isMeasuringLoads() const { return m_measuringLoads.isBusy(); }
    /// For a change that the library's list does not tell of, such as another population.
    void compareAgain();

    /// The side whose rows are on show; 1 or more.
    std::size_t candidate() const { return m_candidate; }
    void setCandidate(std::size_t side);
    /// The candidate's; null if there is none.
    const app::Comparison* current() const;

    /// Leaves for the run's own pane, at its scene or marker.
    void showRun(SessionId id, const app::RunValue& run);
    /// The same, and the sides stay for the way back.
    void openRun(SessionId id, const app::RunValue& run);
    /// Whether the pane was left through openRun(), and its sides still stand.
    bool awaitsReturn() const { return m_awaitsReturn; }

Q_SIGNALS:
    /// Also for a change of awaitsReturn().
    void shownChanged();
    void sidesChanged();
    /// Also for another candidate.
    void comparisonsChanged();
    void searchAdvanced();
    /// For the frame picker, which opens the session and selects the scene.
    void sceneRequested(SessionId id, const Scene& scene);
    /// For the table, which selects that row once it has it.
    void rowRequested(const app::Subject& subject, const std::string& quantityKey);

private:
    class PinStep;
    struct Outcome {
        std::vector<app::Comparison> comparisons;
        bool conditionsMatch = false;
        QString failure;
        bool lacksLoads = false;
    };

    void recall();
    void noteImport(SessionId id, bool isFirstOfBatch);
    void updateSides();
    /// Unless `decodes`, it leaves out the scores if any load is yet to be measured.
    void compare(bool decodes = false);
    void measureLoads();
    void show(Outcome outcome);
    void arrive(SessionId id, const app::RunValue& run);

    Workbench& m_workbench;
    bool m_isShown = false;
    bool m_follows = true;
    bool m_awaitsReturn = false;
    bool m_isOutdated = true;
    std::vector<SideChoice> m_sides = std::vector<SideChoice>(2);
    std::size_t m_candidate = 1;
    std::vector<app::Comparison> m_comparisons;
    bool m_conditionsMatch = false;
    QString m_failure;
    CompareMemory m_memory;
    CheckFollower m_checks;
    MissingScenes m_missingScenes;
    std::vector<SideChoice> m_measuredSides;
    bool m_loadsDeclined = false; ///< The user cancelled measuring those sides.
    JobQueue m_measuringLoads{JobQueue::Policy::Supersede};
    JobQueue m_comparing{JobQueue::Policy::Supersede};
};

} // namespace framelens::ui
