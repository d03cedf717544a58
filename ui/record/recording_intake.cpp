#include "ui/record/recording_intake.h"

#include "framelens/app/import.h"
#include "framelens/core/text.h"
#include "ui/record/recording.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

#include <algorithm>

namespace framelens::ui {
namespace {

app::ImportReport importInto(store::Library& library, const RecordingEnd& end, const Task& task) {
    if (end.launches) {
        return app::importLaunches(library, *end.launches, task);
    }
    // The window analyses a session's video once the session is open.
    return app::importPaths(library, {&end.folder, 1}, {.analyseVideos = false}, task);
}

/// What the stored sessions do not say for themselves.
QStringList remarksOn(const RecordingEnd& end, const app::ImportReport& report) {
    QStringList remarks;
    for (const std::string& warning : end.warnings) {
        if (std::ranges::count(report.warnings, warning, &Problem::cause) == 0) {
            remarks << toQt(warning);
        }
    }
    return remarks;
}

} // namespace

RecordingIntake::RecordingIntake(Workbench& workbench) : m_workbench(workbench) {
    workbench.status().watchProgress(m_importing);
    connect(&workbench.library(), &LibraryState::sessionsChanged, this,
            &RecordingIntake::openWhenListed);
    connect(&m_importing, &JobQueue::cancelled, this, [this] {
        for (const std::filesystem::path& folder : std::exchange(m_folders, {})) {
            m_workbench.status().reportRemark(tr("Import cancelled. %1").arg(whereItStays(folder)));
        }
        Q_EMIT finished(false);
    });
}

void RecordingIntake::take(const RecordingEnd& end) {
    m_folders.push_back(end.folder);
    m_importing.submit([library = m_workbench.store(),
                        end](const Task& task) { return importInto(*library, end, task); },
                       [this, end](const app::ImportReport& report) { announce(end, report); },
                       [this, end](const QString& message) {
                           announce(end, {.refused = {{.cause = message.toStdString()}}});
                       },
                       tr("Importing the recording"));
}

void RecordingIntake::announce(const RecordingEnd& end, const app::ImportReport& report) {
    std::erase(m_folders, end.folder);
    Status& status = m_workbench.status();
    for (const QString& remark : remarksOn(end, report)) {
        status.reportRemark(remark);
    }
    for (const Problem& problem : report.refused) {
        status.reportProblem(toQt(problem.text()) + ' ' + whereItStays(end.folder));
    }
    if (!report.sessions.empty()) {
        status.notify(end.launches
                          ? tr("Recorded %1.").arg(toQt(countText(report.sessions.size(), "run")))
                          : tr("Recorded a session."));
        m_toOpen = report.sessions.front().id;
        m_workbench.library().refresh();
        openWhenListed();
    }
    Q_EMIT finished(report.refused.empty());
}

void RecordingIntake::openWhenListed() {
    if (m_toOpen && m_workbench.library().find(*m_toOpen)) {
        m_workbench.session().open(*std::exchange(m_toOpen, std::nullopt));
    }
}

QString RecordingIntake::whereItStays(const std::filesystem::path& folder) {
    return tr("The recording stays in %1, and can be imported from there.").arg(pathText(folder));
}

} // namespace framelens::ui
