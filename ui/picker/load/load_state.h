#pragma once

#include "framelens/app/load.h"
#include "framelens/app/load_activity.h"
#include "framelens/app/score.h"
#include "ui/state/job_queue.h"

namespace framelens::ui {

class SceneEditor;
class Workbench;

/// A measured load, with what it takes to draw it. Its times are real time since its start.
struct ShownLoad {
    SceneLoad load;
    app::LoadTracks tracks;
    Nanos origin{}; ///< The session time of its start.
};

struct ShownScore {
    app::Score score;
    QString population; ///< Its name and size.
    QStringList warnings;
};

/// The load of the selected scene, or of a session's screenshots. While the pane is on show, it is
/// read or measured and saved whenever the marks, the areas or the video change.
class LoadState : public QObject {
    Q_OBJECT

public:
    LoadState(Workbench& workbench, const SceneEditor& editor);

    void setActive(bool active);

    /// Whether the load's chart and figures stand in for the strip and the lists. Until the user
    /// chooses, they do for a session with layout dumps or traffic; for a filmstrip, always.
    bool isShown() const;
    void setShown(bool shown);

    /// Whether the pictures are screenshots, which "frames" then count.
    bool isFilmstrip() const { return m_isFilmstrip; }
    const Session& session() const;
    const std::optional<app::LoadSpan>& span() const { return m_span; }

    /// Never one of other marks or areas: null until it is measured.
    const ShownLoad* shown() const { return m_shown.get(); }
    const QString& failure() const { return m_failure; }
    /// Null until there is a load, and only while isShown(), since it may measure a whole library.
    const ShownScore* score() const { return m_score ? &*m_score : nullptr; }
    const QString& scoreFailure() const { return m_scoreFailure; }
    /// Of the load or, once that is there, of the score; from 0 to 1.
    double progress() const;
    /// For a change of population.
    void rescore();

    FrameNumber frame() const;
    void setFrame(FrameNumber frame);

    // These need a shown(), and count in its time.
    Nanos timeOf(FrameNumber frame) const;
    FrameNumber frameAt(Nanos time) const;

Q_SIGNALS:
    /// Anything but the frame or the progress.
    void changed();
    void advanced();
    void frameChanged();

private:
    /// All that a load depends on.
    struct Inputs {
        SessionId id{};
        std::shared_ptr<const Video> video;
        std::optional<std::pair<FrameNumber, FrameNumber>> frames;
        std::vector<Area> areas;
        Nanos videoOffset{};
        std::optional<double> captureHz;

        bool operator==(const Inputs&) const = default;
    };

    void follow();
    /// A cursor that nobody has moved goes to the start of the chart.
    void leaveFirstFrame();
    void measureIfDue();

    Workbench& m_workbench;
    const SceneEditor& m_editor;
    bool m_isActive = false;
    bool m_isFilmstrip = false;
    bool m_isDue = false;
    std::optional<bool> m_choice;
    FrameNumber m_screenshot = 0;
    Inputs m_inputs;
    std::optional<app::LoadSpan> m_span;
    std::shared_ptr<const ShownLoad> m_shown;
    QString m_failure;
    std::optional<ShownScore> m_score;
    QString m_scoreFailure;
    JobQueue m_measuring{JobQueue::Policy::Supersede};
    JobQueue m_scoring{JobQueue::Policy::SkipWaiting};
};

} // namespace framelens::ui
