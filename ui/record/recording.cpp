#include "ui/record/recording.h"

#include "ui/record/live_scene.h"

namespace framelens::ui {
namespace {

constexpr std::chrono::milliseconds lookEvery{250};

} // namespace

Recording::Recording(std::filesystem::path library) : m_library(std::move(library)) {
    connect(&m_pace, &QTimer::timeout, this, &Recording::look);
    connect(&m_running, &JobQueue::failed, this,
            [this](const QString& message) { finish({.failure = message.toStdString()}); });
}

Recording::~Recording() {
    m_stop.request_stop();
}

void Recording::start(app::RecordOptions options) {
    begin();
    m_running.submit(
        [library = m_library, options = std::move(options)](const Task&) mutable {
            options.target.folder = app::newRecordingFolder(library, options.target.package);
            return std::pair(std::make_shared<app::Recorder>(options), options.target.folder);
        },
        [this](const auto& made) {
            m_recorder = made.first;
            runSession(made.second);
        });
}

void Recording::runSession(const std::filesystem::path& folder) {
    m_pace.start(lookEvery);
    run([recorder = m_recorder, folder](const Task& task) -> RecordingEnd {
        try {
            app::Recorded recorded = recorder->run(task);
            return {.folder = recorded.folder, .warnings = std::move(recorded.warnings)};
        } catch (const Error& error) {
            // A disk that fills up does not take away what was written before.
            return {.folder = recorder->view().frames > 0 ? folder : std::filesystem::path(),
                    .failure = error.what()};
        }
    });
}

void Recording::start(app::LaunchOptions options) {
    begin();
    // `this` outlives the job, since m_running waits for it.
    const auto onRun = [this](const app::RecordedLaunch& launch) {
        QMetaObject::invokeMethod(
            this, [this, launch] { Q_EMIT launchFinished(launch); }, Qt::QueuedConnection);
    };
    run([library = m_library, options = std::move(options), onRun](const Task& task) mutable {
        options.target.folder = app::newRecordingFolder(library, options.target.package);
        const app::RecordedLaunches launches = app::recordLaunches(options, onRun, task);
        return RecordingEnd{launches.folder, launches, launches.warnings};
    });
}

void Recording::stop() {
    if (!m_isRunning || std::exchange(m_isStopping, true)) {
        return;
    }
    if (m_recorder) {
        m_recorder->stop();
    } else {
        m_stop.request_stop();
    }
    Q_EMIT changed();
}

void Recording::mark(const QString& name) {
    if (m_recorder) {
        m_recorder->mark(name.toStdString());
        look();
    }
}

void Recording::pinLayer(const QString& name) {
    if (m_recorder) {
        m_recorder->pinLayer(name.toStdString());
    }
}

void Recording::begin() {
    m_isRunning = true;
    m_stop = {};
    m_scene.reset();
    Q_EMIT changed();
}

void Recording::run(std::function<RecordingEnd(const Task&)> work) {
    m_running.submit(
        [work = std::move(work), stop = m_stop.get_token()](const Task&) {
            try {
                return work(Task(stop, {}));
            } catch (const Cancelled&) {
                return RecordingEnd();
            }
        },
        [this](const RecordingEnd& end) { finish(end); });
}

void Recording::look() {
    m_looking.submit([recorder = m_recorder, before = m_scene](
                         const Task&) { return sceneOf(recorder->view(), before.get()); },
                     [this](std::shared_ptr<const LiveScene> scene) {
                         m_scene = std::move(scene);
                         Q_EMIT changed();
                     });
}

void Recording::finish(const RecordingEnd& end) {
    m_pace.stop();
    m_looking.cancelAll();
    m_recorder.reset();
    m_isRunning = false;
    m_isStopping = false;
    Q_EMIT ended(end);
}

} // namespace framelens::ui
