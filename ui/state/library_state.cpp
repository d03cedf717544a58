#include "ui/state/library_state.h"

#include "framelens/app/edit.h"
#include "framelens/app/import.h"
#include "framelens/core/text.h"
#include "ui/state/status.h"
#include "ui/state/table_offers.h"
#include "ui/widgets/qt_text.h"

#include <algorithm>

namespace framelens::ui {
namespace {

struct Listing {
    std::int64_t revision = 0;
    std::optional<std::vector<SessionSummary>> sessions; ///< None if nothing has changed.
};

} // namespace

LibraryState::LibraryState(std::shared_ptr<store::Library> library, Status& status)
    : m_library(std::move(library)), m_status(status) {
    status.watchFailures(m_removing);
    status.watchProgress(m_importing);
    connect(&m_importing, &JobQueue::cancelled, this, [this] {
        m_status.notify(tr("Import cancelled. Sessions that were already stored stay."));
    });
    connect(&m_poll, &QTimer::timeout, this, &LibraryState::refresh);
    m_poll.start(std::chrono::seconds(2));
    refresh();
    // Figures stored under older definitions; the list picks the new ones up as they are written.
    m_updating.submit(
        [library = m_library](const Task& task) { app::refreshSummaries(*library, task); }, [] {});
}

LibraryState::~LibraryState() {
    m_removing.finish();
}

const SessionSummary* LibraryState::find(SessionId id) const {
    const auto found = std::ranges::find(m_sessions, id, &SessionSummary::id);
    return found == m_sessions.end() ? nullptr : &*found;
}

void LibraryState::refresh() {
    m_listing.submit(
        [library = m_library, known = m_revision](const Task&) {
            Listing listing{.revision = library->revision()};
            if (listing.revision != known) {
                listing.sessions = library->list();
            }
            return listing;
        },
        [this](Listing listing) {
            if (listing.sessions && listing.revision != m_revision) {
                m_revision = listing.revision;
                m_sessions = std::move(*listing.sessions);
                Q_EMIT sessionsChanged();
            }
            announceArrivals();
        },
        [this](const QString& message) {
            m_poll.stop(); // Or the same message would come every two seconds.
            m_status.reportProblem(message);
        });
}

void LibraryState::importPaths(const Paths& paths, const std::string& format) {
    if (paths.empty()) {
        return;
    }
    const QString what = paths.size() == 1 ? pathText(paths.front().filename())
                                           : toQt(countText(paths.size(), "item"));
    importFrom(tr("Importing %1").arg(what), [paths] { return paths; }, format);
}

void LibraryState::importFrom(const QString& title, std::function<Paths()> prepare,
                              const std::string& format) {
    app::ImportOptions options{.format = format, .analyseVideos = false};
    // `this` outlives the job, since m_importing waits for it.
    options.onStored = [this, isFirst = true](const store::Added& added) mutable {
        const Arrival arrival{added.id, std::exchange(isFirst, false)};
        QMetaObject::invokeMethod(
            this,
            [this, arrival] {
                m_arrivals.push_back(arrival);
                refresh();
            },
            Qt::QueuedConnection);
    };
    const auto finish = [this, title, prepare, format](const app::ImportReport& result) {
        const auto proceed = [this, title, prepare, format, result](bool anyMapped) {
            anyMapped ? importFrom(title, prepare, format) : report(result);
        };
        TableOffers::of(*this).offer(format.empty() ? result.unknownTables : TableOffers::Tables(),
                                     proceed);
    };
    m_importing.submit(
        [library = m_library, prepare = std::move(prepare), options](const Task& task) {
            return app::importPaths(*library, prepare(), options, task);
        },
        finish, {}, title);
}

void LibraryState::remove(const std::vector<SessionId>& ids) {
    m_removing.submit(
        [library = m_library, ids](const Task&) { app::removeSessions(*library, ids); },
        [this, count = ids.size()] {
            m_status.notify(tr("Removed %1.").arg(toQt(countText(count, "session"))));
            refresh();
        });
}

void LibraryState::announceArrivals() {
    for (const Arrival& arrival : std::exchange(m_arrivals, {})) {
        if (find(arrival.id)) {
            Q_EMIT imported(arrival.id, arrival.isFirstOfBatch);
        } else if (m_listing.isBusy()) {
            m_arrivals.push_back(arrival);
        }
    }
}

void LibraryState::report(const app::ImportReport& report) {
    for (const Problem& problem : report.refused) {
        m_status.reportProblem(toQt(problem.text()));
    }
    for (const Problem& problem : report.skipped) {
        m_status.reportRemark(tr("Skipped %1").arg(toQt(problem.text())));
    }
    const auto added =
        static_cast<std::size_t>(std::ranges::count(report.sessions, true, &store::Added::isNew));
    const std::size_t known = report.sessions.size() - added;
    if (added == 0 || known > 0) {
        // A new session shows its own warnings; these are about what was there already.
        for (const Problem& warning : report.warnings) {
            m_status.reportRemark(toQt(warning.text()));
        }
    }
    QStringList news;
    if (added > 0) {
        news << tr("Imported %1.").arg(toQt(countText(added, "session")));
    }
    if (known > 0) {
        news << tr("Already in the library: %1.").arg(toQt(countText(known, "session")));
    }
    for (const Problem& note : report.mapped) {
        news << toQt(note.cause);
    }
    if (!news.isEmpty()) {
        m_status.notify(news.join(' '));
    }
}

} // namespace framelens::ui
