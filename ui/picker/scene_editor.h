#pragma once

#include "ui/picker/scene_draft.h"

#include <QObject>

#include <memory>

namespace framelens::ui {

class SessionState;

/// Turns marks into the open session's saved scenes, and knows which scene the marks belong to.
class SceneEditor : public QObject {
    Q_OBJECT

public:
    explicit SceneEditor(SessionState& session);

    const std::vector<Scene>& scenes() const { return m_scenes; }
    const SceneDraft& draft() const { return m_draft; }
    /// The scene that marking changes; null if marking makes a new one.
    const Scene* selected() const { return m_draft.sceneIn(m_scenes); }
    bool selectedIs(SceneStatus status) const { return selected() && selected()->status == status; }
    /// Whether a start marked now would leave the selected proposal alone, and begin a new scene.
    bool startsAnother() const;
    /// Why the last mark or name was not taken; empty if it was.
    const QString& refusal() const { return m_refusal; }

    /// The scene that this recording should have and lacks, if any. The next new one is named so.
    const std::string& missingName() const { return m_missingName; }
    void setMissingName(std::string name) { m_missingName = std::move(name); }

    /// Marks the current frame, and saves the scene once it has both ends. That confirms it, and
    /// removes the proposals that it overlaps.
    void mark(Mark mark);
    /// Also goes to its start.
    void select(const Scene& scene);
    /// Lets go of the selected scene or the lone mark.
    void startNew();
    /// Also confirms a proposal.
    void renameSelected(const QString& text);
    void removeSelected();
    /// Does nothing unless a proposal is selected.
    void confirmSelected();
    /// Excludes the selected scene, or else the missing one, for which a scene of no length stands.
    void exclude(const QString& reason);
    void includeSelected();
    /// Gives the selected scene an earlier state, and leaves nothing to undo.
    void restoreSelected(const Scene& scene);

Q_SIGNALS:
    void changed();

private:
    void onSessionChanged();
    void onVideoChanged();
    void onAnnotationsChanged();
    const Scene* arrivalToShow(const std::vector<Scene>& before) const;
    Scene sceneOf(const SceneDraft& draft) const;
    std::string nameFor(const Scene& added) const;
    const Scene* sceneBefore(FrameNumber end) const;
    void save(const QString& action, const Scene& scene);
    void setDraft(const SceneDraft& draft);
    void refuse(const QString& reason);
    QString whyNot(Mark mark) const;

    SessionState& m_session;
    /// The video and scenes that the draft speaks of, kept to see how they change.
    std::shared_ptr<const Video> m_video;
    std::vector<Scene> m_scenes;
    SceneDraft m_draft;
    QString m_refusal;
    std::string m_missingName;
};

} // namespace framelens::ui
