#include "ui/state/session_state.h"

#include "framelens/app/edit.h"
#include "framelens/app/resources.h"
#include "ui/state/status.h"

namespace framelens::ui {

class SessionState::EditCommand : public QUndoCommand {
public:
    EditCommand(SessionState& state, const QString& name, Annotations after)
        : QUndoCommand(name),
          m_state(state),
          m_before(state.annotations()),
          m_after(std::move(after)) {}

    void redo() override { m_state.apply(m_before, m_after); }
    void undo() override { m_state.apply(m_after, m_before); }

private:
    SessionState& m_state;
    Annotations m_before;
    Annotations m_after;
};

SessionState::Measured SessionState::Measured::of(const Session& session, const Task& task) {
    Measured measured{.review = app::review(session, task)};
    if (measured.review.timeline) {
        measured.envelope = std::make_shared<metrics::FrameEnvelope>(measured.review.timeline);
    }
    return measured;
}

SessionState::SessionState(std::shared_ptr<store::Library> library, Status& status)
    : m_library(std::move(library)), m_status(status) {
    status.watchFailures(m_measuring);
    status.watchFailures(m_measuringSelection);
    m_viewSaveDelay.setSingleShot(true);
    m_viewSaveDelay.setInterval(std::chrono::seconds(2));
    connect(&m_viewSaveDelay, &QTimer::timeout, this, &SessionState::saveView);
    connect(&m_view, &Viewport::changed, &m_viewSaveDelay, qOverload<>(&QTimer::start));
    m_slowSaveDelay.setInterval(std::chrono::seconds(2));
    connect(&m_slowSaveDelay, &QTimer::timeout, this, [this] {
        m_status.notify(tr("Saving waits for other work on the library to finish."));
    });
    connect(&m_saving, &JobQueue::changed, this, [this] {
        if (!m_saving.isBusy()) {
            m_unsaved.clear();
            m_slowSaveDelay.stop();
            Q_EMIT allSaved();
        }
    });
    connect(&m_view, &Viewport::selectionChanged, this, &SessionState::measureSelection);
}

SessionState::~SessionState() {
    saveView();
    m_saving.finish();
}

void SessionState::open(SessionId id) {
    if (id == m_wantedId) {
        return;
    }
    Q_EMIT aboutToLeave();
    saveView();
    m_wantedId = id;
    m_loading.cancelAll();
    if (m_unsaved.contains(id)) {
        // Read now, it would come back without its latest changes.
        m_saving.submit([](const Task&) {},
                        [this, id] {
                            if (id == m_wantedId) {
                                load(id);
                            }
                        });
    } else {
        load(id);
    }
}

void SessionState::load(SessionId id) {
    m_loading.submit(
        [library = m_library, id](const Task& task) {
            Session session = library->load(id);
            Measured measured = Measured::of(session, task);
            return std::pair(std::move(session), std::move(measured));
        },
        [this](std::pair<Session, Measured> loaded) {
            show(std::move(loaded.first), std::move(loaded.second));
        },
        [this](const QString& message) {
            close();
            m_status.reportProblem(message);
        });
}

void SessionState::close() {
    m_wantedId = {};
    m_loading.cancelAll();
    show(Session(), Measured());
}

void SessionState::reload() {
    if (!isOpen()) {
        return;
    }
    // Behind the pending edits, so that it reads them.
    m_saving.submit([library = m_library,
                     session = m_session](const Task&) { return library->reload(session); },
                    [this, editCount = m_editCount](const Session& stored) {
                        if (stored.id != m_session.id) {
                            return;
                        }
                        if (stored.screenshotTimes != m_session.screenshotTimes &&
                            stored.id == m_wantedId) {
                            load(stored.id); // An excerpt has gained screenshots.
                            return;
                        }
                        if (stored.video && *stored.video != *m_session.video) {
                            if (stored.video->index.stamps != m_session.video->index.stamps) {
                                m_undo.clear(); // Its steps speak of the old frame numbers.
                            }
                            m_session.video = stored.video;
                            m_view.setBounds(span(), frameCount());
                            measureSession();
                            Q_EMIT videoChanged();
                        }
                        if (editCount == m_editCount) {
                            setAnnotations(stored.annotations);
                        }
                    },
                    // Only a removed session fails here, and the library's list closes that.
                    [](const QString&) {});
}

const metrics::Measurement& SessionState::figures() const {
    return m_selectionFigures ? *m_selectionFigures : review().whole;
}

void SessionState::edit(const QString& name, const std::function<void(Annotations&)>& change) {
    Annotations after = annotations();
    change(after);
    after.normalise();
    if (isOpen() && after != annotations()) {
        m_undo.push(new EditCommand(*this, name, std::move(after)));
    }
}

bool SessionState::flushEdits() {
    Q_EMIT aboutToLeave();
    return m_slowSaveDelay.isActive();
}

void SessionState::show(Session session, Measured measured) {
    Q_EMIT aboutToLeave();
    saveView();
    m_measuring.cancelAll();
    m_measuringSelection.cancelAll();
    m_undo.clear();
    m_session = std::move(session);
    m_measured = std::move(measured);
    m_selectionFigures.reset();
    m_view.reset(m_session.view, span(), frameCount());
    Q_EMIT sessionChanged();
    measureSelection();
}

void SessionState::apply(const Annotations& before, const Annotations& after) {
    Session edited = m_session;
    edited.annotations = before;
    ++m_editCount;
    m_unsaved.insert(m_session.id);
    m_slowSaveDelay.start();
    m_saving.submit([library = m_library, edited,
                     after](const Task&) { return app::saveEdit(*library, edited, after); },
                    [this, id = m_session.id, editCount = m_editCount](const Annotations& stored) {
                        if (id == m_session.id && editCount == m_editCount) {
                            setAnnotations(stored);
                        }
                        Q_EMIT saved();
                    },
                    [this](const QString& message) {
                        m_status.reportProblem(tr("The change was not saved. %1").arg(message));
                        m_undo.clear();
                        reload();
                    });
    setAnnotations(after);
}

void SessionState::setAnnotations(const Annotations& annotations) {
    if (annotations == m_session.annotations) {
        return;
    }
    const bool figuresMove =
        annotations.choices != m_session.annotations.choices ||
        annotations.markers != m_session.annotations.markers ||
        (!m_session.capture && (annotations.captureHz != m_session.annotations.captureHz ||
                                annotations.videoOffset != m_session.annotations.videoOffset));
    m_session.annotations = annotations;
    if (figuresMove) {
        measureSession();
    }
    Q_EMIT annotationsChanged();
}

void SessionState::measureSession() {
    m_measuring.submit(
        [session = m_session](const Task& task) { return Measured::of(session, task); },
        [this](Measured measured) {
            m_measured = std::move(measured);
            m_measuringSelection.cancelAll();
            m_view.setBounds(span(), frameCount());
            Q_EMIT reviewChanged();
            measureSelection();
        });
}

void SessionState::measureSelection() {
    const std::optional<TimeRange> selection = m_view.selection();
    if (!selection || !review().timeline) {
        m_measuringSelection.cancelAll();
        m_selectionFigures.reset();
        Q_EMIT figuresChanged();
        return;
    }
    m_measuringSelection.submit([timeline = review().timeline, range = *selection](
                                    const Task&) { return metrics::measure(*timeline, range); },
                                [this](metrics::Measurement measurement) {
                                    m_selectionFigures = std::move(measurement);
                                    Q_EMIT figuresChanged();
                                });
}

void SessionState::saveView() {
    m_viewSaveDelay.stop();
    if (!isOpen() || m_session.view == m_view.state()) {
        return;
    }
    m_session.view = m_view.state();
    m_unsaved.insert(m_session.id);
    // A view that cannot be remembered, as in a read-only library, is not worth a message.
    m_saving.submit([library = m_library, id = m_session.id,
                     view = m_session.view](const Task&) { library->saveView(id, view); },
                    [] {}, [](const QString&) {});
}

TimeRange SessionState::span() const {
    if (review().timeline) {
        return review().timeline->stream->span();
    }
    // A video whose picture never changes has no frames, but its counters are charted.
    const bool hasCounters = m_session.activity && !m_session.activity->counters.empty();
    return hasCounters ? app::counterScopeOf(m_session, review()).range : TimeRange{};
}

FrameNumber SessionState::frameCount() const {
    return m_session.video ? m_session.video->index.frameCount() : 0;
}

} // namespace framelens::ui
