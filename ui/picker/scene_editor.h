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
    /// Why the last mark or name was not taken; empty if it was.
    const QString& refusal() const { return m_refusal; }

    /// Marks the current frame, and saves the scene once it has both ends.
    void mark(Mark mark);
    /// Also goes to its start.
    void select(const Scene& scene);
    /// Lets go of the selected scene or the lone mark.
    void startNew();
    void renameSelected(const QString& text);
    void removeSelected();

Q_SIGNALS:
    void changed();

private:
    void onSessionChanged();
    void onVideoChanged();
    void onAnnotationsChanged();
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
};

} // namespace framelens::ui
