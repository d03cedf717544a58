#pragma once

#include "framelens/core/session.h"
#include "ui/state/job_queue.h"

#include <QTimer>

namespace framelens::store {
class Library;
}

namespace framelens::app {
struct ImportReport;
}

namespace framelens::ui {

class Status;

/// The list of sessions, kept in step with the file whoever writes to it.
class LibraryState : public QObject {
    Q_OBJECT

public:
    using Paths = std::vector<std::filesystem::path>;

    LibraryState(std::shared_ptr<store::Library> library, Status& status);
    ~LibraryState() override;

    /// False until the list has been read for the first time.
    bool isLoaded() const { return m_revision.has_value(); }
    const std::vector<SessionSummary>& sessions() const { return m_sessions; }
    const SessionSummary* find(SessionId id) const;

    void refresh();

    /// `format` forces an importer; empty recognises each file.
    void importPaths(const Paths& paths, const std::string& format = {});
    /// Imports what `prepare` returns; it is called off the GUI thread.
    void importFrom(const QString& title, std::function<Paths()> prepare,
                    const std::string& format = {});

    void remove(const std::vector<SessionId>& ids);

Q_SIGNALS:
    void sessionsChanged();
    /// A session of a batch is in the list, whether it is new or was there already.
    void imported(SessionId id, bool isFirstOfBatch);

private:
    struct Arrival {
        SessionId id;
        bool isFirstOfBatch;
    };

    void announceArrivals();
    void report(const app::ImportReport& report);

    std::shared_ptr<store::Library> m_library;
    Status& m_status;
    std::vector<SessionSummary> m_sessions;
    std::optional<std::int64_t> m_revision;
    std::vector<Arrival> m_arrivals; ///< Stored, and waiting for the list to show them.
    QTimer m_poll;
    JobQueue m_listing{JobQueue::Policy::SkipWaiting};
    JobQueue m_updating{JobQueue::Policy::Append};
    JobQueue m_removing{JobQueue::Policy::Append};
    JobQueue m_importing{JobQueue::Policy::Append};
};

} // namespace framelens::ui
