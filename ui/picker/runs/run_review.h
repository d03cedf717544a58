#pragma once

#include "ui/picker/runs/run_order.h"

#include <QObject>

namespace framelens::ui {

class SceneEditor;
class Workbench;

/// The runs of the scene in hand across its batch, and the way through them. The scene in hand is
/// the one last selected; it stays while the user goes from run to run.
class RunReview : public QObject {
    Q_OBJECT

public:
    RunReview(Workbench& workbench, SceneEditor& editor);

    /// Empty if no scene is in hand.
    const std::string& baseName() const { return m_baseName; }
    /// In the order of RunOrder.
    const std::vector<app::Run>& runs() const { return m_runs; }
    /// The row of the run on show.
    std::optional<int> current() const { return placeIn(m_runs); }

    /// The same runs in the order of app::runsOf(), and the place among them of the one on show.
    const std::vector<app::Run>& runsInOrder() const { return m_runsInOrder; }
    std::optional<int> currentInOrder() const { return placeIn(m_runsInOrder); }

    /// Whether the user is going through the runs, rather than this recording's scenes.
    bool isActive() const { return m_active; }
    void setActive(bool active);
    /// Takes a scene in hand that no recording need have yet.
    void expect(const std::string& baseName);

    /// Opens the run's recording at its scene.
    void open(const app::Run& run);
    /// Goes round at the ends.
    void step(int rows);
    /// Confirms the selected proposal, if there is one, and goes to what is next to review.
    void acceptAndMoveOn();

Q_SIGNALS:
    void changed();

private:
    class TakeBack;
    struct Arrival {
        app::Run run;
        bool restoresScene = false;
    };

    std::optional<int> placeIn(const std::vector<app::Run>& runs) const;
    void refresh();
    void onEditorChanged();
    void onSessionChanged();
    void go(Arrival arrival);
    void arrive();
    bool selectNextProposal();
    bool areRunsRelated() const;
    std::optional<int> nextToReview() const;
    void takeBack();

    Workbench& m_workbench;
    SceneEditor& m_editor;
    std::string m_baseName;
    std::vector<app::Run> m_runs;
    std::vector<app::Run> m_runsInOrder;
    RunOrder m_order;
    bool m_active = false;
    SessionId m_open{};               ///< Lags behind the editor while the session changes.
    std::optional<Arrival> m_arrival; ///< The run whose recording is being opened.
    /// Proposals accepted just before their recordings, and with them their undo steps, were left.
    std::vector<app::Run> m_accepted;
};

} // namespace framelens::ui
