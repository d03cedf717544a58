#include "framelens/hud/hud.h"

#include "src/hud/block_watch.h"
#include "src/hud/frame_digits.h"
#include "src/hud/overlay.h"
#include "src/hud/recording.h"

#include <QApplication>
#include <QDir>
#include <QPaintEvent>
#include <QScreen>

#include <algorithm>
#include <utility>

namespace framelens::hud {
namespace {

using namespace std::chrono_literals;

Options withinRange(Options options) {
    options.capacity = std::clamp(options.capacity, 1, 10'000);
    options.budget = std::clamp<Nanos>(options.budget, 0ns, 1min);
    options.resourceInterval =
        std::clamp<std::chrono::milliseconds>(options.resourceInterval, 50ms, 1min);
    return options;
}

} // namespace

class Hud::Private : public QObject {
public:
    Private(Hud& hud, QWidget& measured)
        : window(&measured),
          frames(measured, [this](const Frame& frame) { add(frame); }),
          overlay(hud, panel, frames),
          m_hud(hud),
          m_isWindowShown(measured.isVisible() && !measured.isMinimized()),
          m_tick(&hud) {
        measured.installEventFilter(this);
        panel.awaitsMaxFps = true;
        m_tick.setInterval(500ms);
        m_tick.setTimerType(Qt::PreciseTimer);
        connect(&m_tick, &QTimer::timeout, this, &Private::tick);
        connect(&measured, &QObject::destroyed, this, [this, &hud] {
            stop();
            stopRecording();
            window = nullptr;
            hud.deleteLater(); // It may be embedded in another window.
        });
        // For a window that is never deleted.
        connect(qApp, &QCoreApplication::aboutToQuit, this, &Private::stopRecording);
    }

    ~Private() override {
        stop();
        stopRecording();
    }

    void apply(const Options& wanted) {
        const Options before = std::exchange(options, withinRange(wanted));
        if (window == nullptr) {
            return;
        }
        fitTrace();
        if (options.resources != before.resources ||
            options.resourceInterval != before.resourceInterval) {
            stopWorker();
            startWorker();
        }
        overlay.place(*window, options.placement);
    }

    void setShown(bool isShown) {
        m_isShown = isShown;
        followVisibility();
    }

    void showChange() {
        if (m_tick.isActive()) {
            overlay.refreshSoon(0ms);
        } else if (options.placement == Placement::Embedded) { // It may be in sight all the same.
            m_hud.updateGeometry();
            m_hud.update();
        }
    }

    void start() {
        if (window == nullptr || m_tick.isActive()) {
            return;
        }
        m_tick.start();
        m_digits.restart(Clock::now());
        frames.start();
        fitTrace();
        startWorker();
        watchBlocks();
        overlay.start(*window);
    }

    void stop() {
        m_tick.stop();
        frames.stop();
        overlay.stop();
        watchBlocks();
        stopWorker();
        if (recording) {
            recording->addHole();
        }
    }

    bool startRecording(const QString& folder) {
        if (recording || window == nullptr) {
            recordingError = recording ? "A recording is already running." : "The window is gone.";
            return false;
        }
        recording = std::make_unique<Recording>(folder, QDir(folder).dirName(), refreshHz());
        recordingError = recording->error();
        if (!recordingError.isEmpty()) {
            recording.reset();
        }
        startWorker();
        watchBlocks();
        return recording != nullptr;
    }

    void stopRecording() {
        if (!recording) {
            return;
        }
        if (m_worker) {
            flush();
            m_worker->finishJobs();
        }
        recordingError = recording->error();
        if (recordingError.isEmpty() && !recording->hasFrames()) {
            recordingError = "The window drew fewer than two frames while the HUD was shown, so "
                             "there is nothing to open.";
        }
        recording.reset();
        watchBlocks();
        if (!options.resources) {
            stopWorker();
        }
    }

    QWidget* window;
    Options options;
    Panel panel;
    std::unique_ptr<Recording> recording;
    QString recordingError;
    FrameTimer frames;
    Overlay overlay;

protected:
    bool eventFilter(QObject* /*target*/, QEvent* event) override {
        if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
            m_isWindowShown = event->type() == QEvent::Show;
            followVisibility();
        }
        return false;
    }

private:
    void followVisibility() {
        if (m_isShown && m_isWindowShown) {
            start();
        } else {
            stop();
        }
    }

    void watchBlocks() {
        if (!recording || !m_tick.isActive()) {
            m_blocks.reset();
        } else if (!m_blocks) {
            m_blocks = std::make_unique<BlockWatch>();
        }
    }

    double refreshHz() const {
        const QScreen* screen = window->screen();
        const double rate = screen != nullptr ? screen->refreshRate() : 0;
        return rate >= 1 && rate <= 1000 ? rate : 60;
    }

    Nanos refreshPeriod() const { return Nanos{qRound64(1e9 / refreshHz())}; }

    void fitTrace() {
        Trace& trace = panel.trace;
        trace.capacity = options.capacity;
        trace.budget = options.budget > 0ns ? options.budget : refreshPeriod();
        if (std::ssize(trace.frames) > trace.capacity) {
            trace.frames.erase(trace.frames.begin(), trace.frames.end() - trace.capacity);
        }
    }

    void add(const Frame& frame) {
        if (!m_tick.isActive()) { // Hidden in the course of this frame.
            return;
        }
        m_digits.add(frame);
        panel.trace.frames.push_back(frame.drawTime);
        fitTrace();
        if (recording) {
            recording->addFrame(frame, m_blocks->takeBlockBefore(frame));
        }
        if (!panel.isCollapsed) {
            overlay.refreshSoon();
        }
    }

    void tick() {
        const Clock::time_point now = Clock::now();
        const QString before = panel.text();
        fitTrace();
        panel.readings = m_digits.refresh(now, panel.trace, refreshPeriod());
        if (m_worker) {
            m_worker->fill(panel.readings);
            flush();
        }
        if (recording && !recording->error().isEmpty()) {
            stopRecording();
            overlay.refreshSoon(0ms);
            Q_EMIT m_hud.recordingFailed(QString(recordingError)); // A slot may delete the HUD.
            return;
        }
        if (recording && recording->wantsScreenshot(now)) {
            takeScreenshot(now);
        } else if (panel.text() != before) {
            overlay.refresh();
        }
    }

    void takeScreenshot(Clock::time_point now) {
        const QPointer<Private> self(this);
        m_blocks->endTurn(now);
        QImage picture = overlay.screenshot();
        if (self && m_blocks) {
            m_blocks->forgiveTurn();
        }
        if (self && recording && m_worker && !picture.isNull()) {
            recording->addScreenshot(now, std::move(picture), *m_worker);
        }
    }

    void flush() {
        const std::vector<ResourceSample> samples = m_worker->takeSamples();
        if (recording) {
            for (const ResourceSample& sample : samples) {
                recording->addSample(sample);
            }
            recording->flush(*m_worker);
        }
    }

    void startWorker() {
        if (!m_worker && m_tick.isActive() && (options.resources || recording)) {
            m_worker = std::make_unique<Worker>(options.resources ? systemReader() : nullptr,
                                                options.resourceInterval);
        }
    }

    void stopWorker() {
        if (m_worker) {
            flush();
            m_worker.reset();
        }
    }

    Hud& m_hud;
    bool m_isShown = false;
    bool m_isWindowShown;
    FrameDigits m_digits;
    QTimer m_tick;                        ///< Runs exactly while the HUD and its window are shown.
    std::unique_ptr<BlockWatch> m_blocks; ///< Exists while it also records.
    std::unique_ptr<Worker> m_worker;
};

Hud* attach(QWidget* window, const Options& options) {
    if (window == nullptr) {
        return nullptr;
    }
    for (QWidget* widget : QApplication::allWidgets()) {
        auto* hud = qobject_cast<Hud*>(widget);
        const QWidget* measured = hud != nullptr ? hud->m_private->window : nullptr;
        if (measured != nullptr && measured->window() == window->window()) {
            return hud;
        }
    }
    return new Hud(*window->window(), options);
}

Hud::Hud(QWidget& window, const Options& options) {
    setObjectName("frameLensHud");
    prepareForPanel(*this);
    m_private = std::make_unique<Private>(*this, window);
    m_private->apply(options);
}

Hud::~Hud() {
    m_private.reset(); // Null from here on, for the events that its parts cause.
}

Options Hud::options() const {
    return m_private->options;
}

void Hud::setOptions(const Options& options) {
    m_private->apply(options);
}

Readings Hud::readings() const {
    return m_private->panel.readings;
}

QString Hud::text() const {
    return m_private->panel.text();
}

bool Hud::isCollapsed() const {
    return m_private->panel.isCollapsed;
}

void Hud::setCollapsed(bool collapsed) {
    m_private->panel.isCollapsed = collapsed;
    m_private->showChange();
}

bool Hud::showsPresentedFps() const {
    return m_private->panel.showsPresented;
}

void Hud::setShowsPresentedFps(bool presented) {
    m_private->panel.showsPresented = presented;
    m_private->showChange();
}

bool Hud::startRecording(const QString& folder) {
    return m_private->startRecording(folder);
}

void Hud::stopRecording() {
    m_private->stopRecording();
}

bool Hud::isRecording() const {
    return m_private->recording != nullptr;
}

QString Hud::recordingError() const {
    return m_private->recordingError;
}

QSize Hud::sizeHint() const {
    return m_private->panel.size();
}

bool Hud::event(QEvent* event) {
    if (!m_private) {
        return QWidget::event(event);
    }
    if (event->type() == QEvent::Paint) {
        m_private->overlay.paint(static_cast<QPaintEvent*>(event)->region());
        return true;
    }
    if (m_private->panel.takeClick(*event)) {
        m_private->showChange();
        return true;
    }
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        m_private->setShown(event->type() == QEvent::Show);
    }
    return QWidget::event(event);
}

} // namespace framelens::hud
