#pragma once

#include "framelens/core/session.h"
#include "ui/state/job_queue.h"

#include <QTimer>

#include <map>

namespace framelens::app {
struct SceneFindings;
}

namespace framelens::store {
class Library;
}

namespace framelens::ui {

class Workbench;

/// Proposes scenes in the background, in the open recording or in its whole batch. A recording's
/// search waits for its analysis, and for the edits before it to be saved.
class SceneFinder : public QObject {
    Q_OBJECT

public:
    /// What the search for every tap and launch noticed in a recording.
    struct Remarks {
        std::vector<Area> restless;
        QString whyNone;
    };

    explicit SceneFinder(Workbench& workbench);

    /// Of the open recording; empty until it is analysed.
    Remarks remarks() const;

    /// Replaces the open recording's proposals.
    void propose();
    /// Finds a scene of the open recording again, there and in the rest of its batch.
    void findInBatch(const std::string& sceneName);
    /// Finds what ends in this picture, in the open recording and the rest of its batch.
    void findEndingIn(const std::filesystem::path& picture, const std::string& baseName);

    bool isSearchingBatch() const { return m_batch.has_value(); }
    /// Whether an analysis or a search may yet give this recording scenes.
    bool isAwaited(SessionId id) const;
    /// "Finding “Launch” · run 9 of 60"; empty unless a batch is being searched.
    QString batchProgress() const;
    /// Results that have arrived stay.
    void cancel();

Q_SIGNALS:
    void remarksChanged();
    /// The search of a batch began, advanced or ended.
    void advanced();

private:
    using Search = std::function<app::SceneFindings(store::Library&, SessionId, const Task&)>;

    struct Batch {
        QString name;
        Search search;
        std::vector<SessionId> waiting;
        SessionId running{};
        int total = 0;
        int found = 0;
        int notFound = 0;
        QStringList failures;
    };
    /// The annotations that a search depends on.
    using Inputs = std::pair<std::vector<Area>, std::optional<double>>;

    Inputs inputs() const;
    void onSessionChanged();
    void onAnnotationsChanged();
    void lookUpRemarks();
    void keepRemarks(SessionId id, const app::SceneFindings& findings);
    void request(SessionId id);
    void beginBatch(std::string_view baseName, Search search);
    void startNext();
    std::optional<SessionId> takeReady(std::vector<SessionId>& waiting) const;
    void startProposing(SessionId id);
    void startSearching(SessionId id);
    void endBatch(const QString& opening);
    void onCancelled();

    Workbench& m_workbench;
    std::map<SessionId, Remarks> m_remarks;
    std::vector<SessionId> m_toPropose;
    std::optional<Batch> m_batch;
    SessionId m_open{};
    Inputs m_inputs;   ///< Of m_open.
    QTimer m_settling; ///< Runs while they may still be changing.
    JobQueue m_lookingUp{JobQueue::Policy::Supersede};
    JobQueue m_searching{JobQueue::Policy::Append};
};

} // namespace framelens::ui
