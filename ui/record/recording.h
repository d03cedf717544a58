#pragma once

#include "framelens/app/record_launches.h"
#include "ui/state/job_queue.h"

#include <QTimer>

namespace framelens::ui {

struct LiveScene;

/// How a recording ended.
struct RecordingEnd {
    std::filesystem::path folder; ///< Empty if nothing was captured.
    std::optional<app::RecordedLaunches> launches;
    std::vector<std::string> warnings;
    std::string failure;
};

/// Runs one recording at a time on threads of its own, into a new folder beside the library.
class Recording : public QObject {
    Q_OBJECT

public:
    explicit Recording(std::filesystem::path library);
    /// Ends a recording in good order, which leaves its folder whole.
    ~Recording() override;

    void start(app::RecordOptions options);
    void start(app::LaunchOptions options);
    void stop();
    bool isRunning() const { return m_isRunning; }
    bool isStopping() const { return m_isStopping; }

    void mark(const QString& name);
    void pinLayer(const QString& name);

    /// The latest of a session; null before the first.
    const std::shared_ptr<const LiveScene>& scene() const { return m_scene; }

Q_SIGNALS:
    /// scene() or isStopping() has changed.
    void changed();
    void launchFinished(const framelens::app::RecordedLaunch& run);
    void ended(const framelens::ui::RecordingEnd& end);

private:
    void begin();
    void runSession(const std::filesystem::path& folder);
    void run(std::function<RecordingEnd(const Task&)> work);
    void look();
    void finish(const RecordingEnd& end);

    std::filesystem::path m_library;
    bool m_isRunning = false;
    bool m_isStopping = false;
    /// Apart from the queue's own cancelling, which would drop the result.
    std::stop_source m_stop;
    std::shared_ptr<app::Recorder> m_recorder;
    std::shared_ptr<const LiveScene> m_scene;
    QTimer m_pace;
    JobQueue m_looking{JobQueue::Policy::SkipWaiting};
    JobQueue m_running{JobQueue::Policy::Append};
};

} // namespace framelens::ui
