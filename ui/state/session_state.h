#pragma once

#include "framelens/app/review.h"
#include "framelens/metrics/envelope.h"
#include "ui/state/job_queue.h"
#include "ui/state/viewport.h"

#include <QTimer>
#include <QUndoStack>

#include <set>

namespace framelens::store {
class Library;
}

namespace framelens::ui {

class Status;

/// The open session, its figures and its edits. With none open, the values are empty, not invalid.
class SessionState : public QObject {
    Q_OBJECT

public:
    SessionState(std::shared_ptr<store::Library> library, Status& status);
    /// Waits until every edit, and the view, is saved.
    ~SessionState() override;

    /// Loads in the background; sessionChanged() follows.
    void open(SessionId id);
    void close();
    /// Picks up what was written past this class: an analysis, a relink, another program's edit.
    void reload();

    bool isOpen() const { return m_session.id != SessionId{}; }
    /// The session that is open or on its way; 0 for none.
    SessionId wantedId() const { return m_wantedId; }
    const Session& session() const { return m_session; }
    const Annotations& annotations() const { return m_session.annotations; }

    Viewport& view() { return m_view; }
    const Viewport& view() const { return m_view; }

    /// Follows an edit of the choices or markers a moment later.
    const app::Review& review() const { return m_measured.review; }
    /// Null without a capture.
    const metrics::FrameEnvelope* envelope() const { return m_measured.envelope.get(); }

    /// The selection's figures if it has been measured, else the whole session's.
    const metrics::Measurement& figures() const;
    bool figuresAreOfSelection() const { return m_selectionFigures.has_value(); }

    /// Applies `change` at once, saves it, and makes it one step of undo, named as in "Add marker".
    void edit(const QString& name, const std::function<void(Annotations&)>& change);
    /// Saves what is half typed, and says whether an edit has still to reach the library.
    bool flushEdits();
    /// Whether allSaved() is still to come.
    bool isSaving() const { return m_saving.isBusy(); }
    QUndoStack& undoStack() { return m_undo; }

Q_SIGNALS:
    /// The last moment to save what is half typed: the session is about to be closed or replaced.
    void aboutToLeave();
    /// Another session is open, or none. Everything is new, and no other signal says so.
    void sessionChanged();
    void annotationsChanged();
    /// The video has a new path or a new index.
    void videoChanged();
    void reviewChanged();
    void figuresChanged();
    /// An edit has reached the library.
    void saved();
    /// No write is waiting any more.
    void allSaved();

private:
    struct Measured {
        app::Review review;
        std::shared_ptr<const metrics::FrameEnvelope> envelope;

        static Measured of(const Session& session, const Task& task);
    };
    class EditCommand;

    void load(SessionId id);
    void show(Session session, Measured measured);
    void apply(const Annotations& before, const Annotations& after);
    void setAnnotations(const Annotations& annotations);
    void measureSession();
    void measureSelection();
    void saveView();
    TimeRange span() const;
    FrameNumber frameCount() const;

    std::shared_ptr<store::Library> m_library;
    Status& m_status;
    SessionId m_wantedId{};
    Session m_session;
    Measured m_measured;
    std::optional<metrics::Measurement> m_selectionFigures;
    Viewport m_view;
    QUndoStack m_undo;
    int m_editCount = 0; ///< Tells whether stored annotations were read before the latest edit.
    std::set<SessionId> m_unsaved; ///< Those with a write still in m_saving.
    QTimer m_viewSaveDelay;
    QTimer m_slowSaveDelay; ///< Runs from an edit until all is saved.
    JobQueue m_loading{JobQueue::Policy::Supersede};
    JobQueue m_measuring{JobQueue::Policy::Supersede};
    JobQueue m_measuringSelection{JobQueue::Policy::SkipWaiting};
    JobQueue m_saving{JobQueue::Policy::Append};
};

} // namespace framelens::ui
