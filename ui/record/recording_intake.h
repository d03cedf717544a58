#pragma once

#include "framelens/core/session.h"
#include "ui/state/job_queue.h"

namespace framelens::app {
struct ImportReport;
}

namespace framelens::ui {

class Workbench;
struct RecordingEnd;

/// Takes finished recordings into the library, and opens them.
class RecordingIntake : public QObject {
    Q_OBJECT

public:
    explicit RecordingIntake(Workbench& workbench);

    void take(const RecordingEnd& end);
    bool isBusy() const { return m_importing.isBusy(); }

Q_SIGNALS:
    /// Otherwise the window says where the folder is.
    void finished(bool isStored);

private:
    void announce(const RecordingEnd& end, const app::ImportReport& report);
    void openWhenListed();
    static QString whereItStays(const std::filesystem::path& folder);

    Workbench& m_workbench;
    std::vector<std::filesystem::path> m_folders; ///< Those not imported yet.
    std::optional<SessionId> m_toOpen;
    JobQueue m_importing{JobQueue::Policy::Append};
};

} // namespace framelens::ui
