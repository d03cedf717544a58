#pragma once

#include "framelens/core/session.h"
#include "ui/state/job_queue.h"

#include <QTimer>

#include <map>

namespace framelens::store {
class Library;
}

namespace framelens::ui {

class LibraryState;
class SessionState;
class Status;

/// Analyses imported videos one after another in the background, and keeps the open session's
/// folding in step with its dedup settings. What the library holds is never analysed again. A
/// video without scenes gets its proposals with its first analysis.
class VideoAnalyser : public QObject {
    Q_OBJECT

public:
    /// Of the open session's video.
    enum class Phase {
        Idle, ///< There is no video, or its folding is ready or being read from the library.
        Waiting,
        Running,
        Cancelled,
        Failed,
    };

    VideoAnalyser(std::shared_ptr<store::Library> store, Status& status, LibraryState& library,
                  SessionState& session);

    /// The open session's; null while there is none that fits its index.
    const Folding* folding() const;

    Phase phase() const;
    double progress() const { return m_analysing.progress(); }
    /// Why the phase is Failed.
    QString failure() const;
    /// Whether this session's video is being analysed, or waits to be.
    bool hasInHand(SessionId id) const;

    /// Tries the open session again after a cancel or a failure.
    void analyse();
    /// Stops the open session's analysis; other videos go on.
    void cancel();

Q_SIGNALS:
    void foldingChanged();
    /// The phase or the progress may have changed.
    void advanced();

private:
    struct Request {
        SessionId id{};
        DedupSettings settings;

        bool operator==(const Request&) const = default;
    };
    struct Outcome;

    Request wanted() const;
    void onImported(SessionId id);
    void onSessionChanged();
    void onVideoChanged();
    void onQueueChanged();
    void onQueueCancelled();
    void lookUp(std::chrono::milliseconds delayOfAnalysis);
    void requestWanted();
    void withdraw(SessionId id);
    void startNext();
    static Outcome carryOut(store::Library& store, const Request& request, const Task& task);
    QString titleOf(const Request& request) const;
    void succeed(const Request& request, Outcome outcome);
    void fail(const Request& request, const QString& message);
    void setFolding(std::optional<Folding> folding);
    QString nameOf(SessionId id) const;

    std::shared_ptr<store::Library> m_store;
    Status& m_status;
    LibraryState& m_library;
    SessionState& m_session;
    std::optional<Folding> m_folding;
    std::deque<Request> m_waiting;
    std::optional<Request> m_running;       ///< None once it is cancelled, though it may linger.
    std::map<SessionId, QString> m_stopped; ///< With the failure, or empty after a cancel.
    int m_finished = 0;                     ///< Since nothing was last waiting.
    QTimer m_settling;                      ///< Runs while the settings may still be changing.
    JobQueue m_lookingUp{JobQueue::Policy::Supersede};
    JobQueue m_analysing{JobQueue::Policy::Append};
};

} // namespace framelens::ui
