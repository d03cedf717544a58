#include "ui/picker/scene_editor.h"

#include "framelens/app/edit.h"
#include "ui/state/session_state.h"
#include "ui/widgets/qt_text.h"

#include <algorithm>

namespace framelens::ui {

SceneEditor::SceneEditor(SessionState& session) : m_session(session) {
    connect(&session, &SessionState::sessionChanged, this, &SceneEditor::onSessionChanged);
    connect(&session, &SessionState::videoChanged, this, &SceneEditor::onVideoChanged);
    connect(&session, &SessionState::annotationsChanged, this, &SceneEditor::onAnnotationsChanged);
    onSessionChanged();
}

void SceneEditor::mark(Mark mark) {
    const std::optional<SceneDraft> next = m_draft.marked(mark, m_session.view().frame());
    if (!next) {
        refuse(whyNot(mark));
    } else if (!next->isComplete()) {
        setDraft(*next);
    } else {
        const Scene* old = selected();
        const QString move = mark == Mark::Start ? tr("Move scene start") : tr("Move scene end");
        save(old ? move : tr("Add scene"),
             app::sceneBetween(*m_video, *next->frame(Mark::Start), *next->frame(Mark::End),
                               old ? old->name : freeSceneName(m_scenes)));
    }
}

void SceneEditor::select(const Scene& scene) {
    m_session.view().setFrame(scene.startFrame);
    setDraft(SceneDraft(scene));
}

void SceneEditor::startNew() {
    setDraft({});
}

void SceneEditor::renameSelected(const QString& text) {
    const std::string name = text.simplified().toStdString();
    if (!selected() || name.empty() || name == selected()->name) {
        return;
    }
    if (sceneNamed(m_scenes, name)) {
        refuse(tr("Another scene is called “%1”. Choose a different name.").arg(toQt(name)));
        return;
    }
    Scene renamed = *selected();
    renamed.name = name;
    save(tr("Rename scene"), renamed);
}

void SceneEditor::removeSelected() {
    if (const Scene* scene = selected()) {
        m_session.edit(tr("Delete scene"),
                       [scene](Annotations& edited) { std::erase(edited.scenes, *scene); });
    }
}

void SceneEditor::onSessionChanged() {
    m_video = m_session.session().video;
    m_scenes = m_session.annotations().scenes;
    const FrameNumber frame = m_session.view().frame();
    const auto around = std::ranges::find_if(m_scenes, [frame](const Scene& scene) {
        return scene.startFrame <= frame && frame <= scene.endFrame;
    });
    const auto shown = around == m_scenes.end() ? m_scenes.begin() : around;
    setDraft(shown == m_scenes.end() ? SceneDraft() : SceneDraft(*shown));
}

void SceneEditor::onVideoChanged() {
    const std::shared_ptr<const Video> before = std::exchange(m_video, m_session.session().video);
    setDraft(m_draft.renumbered(before->index, m_video->index));
    m_session.view().setFrame(sameFrame(m_session.view().frame(), before->index, m_video->index));
}

void SceneEditor::onAnnotationsChanged() {
    const std::vector<Scene> before = std::exchange(m_scenes, m_session.annotations().scenes);
    setDraft(m_draft.following(before, m_scenes));
}

void SceneEditor::save(const QString& action, const Scene& scene) {
    m_session.edit(action, [this, &scene](Annotations& edited) {
        if (const Scene* old = selected()) {
            std::erase(edited.scenes, *old);
        }
        edited.scenes.push_back(scene);
    });
    setDraft(SceneDraft(scene));
}

void SceneEditor::setDraft(const SceneDraft& draft) {
    m_draft = draft;
    m_refusal.clear();
    Q_EMIT changed();
}

void SceneEditor::refuse(const QString& reason) {
    m_refusal = reason;
    Q_EMIT changed();
}

QString SceneEditor::whyNot(Mark mark) const {
    const bool isStart = mark == Mark::Start;
    const QString cause =
        isStart ? tr("Frame %1 is after the end (frame %2), so it was not marked.")
                : tr("Frame %1 is before the start (frame %2), so it was not marked.");
    const QString remedy = selected() ? tr("For a new scene, press Enter first.")
                                      : tr("To begin again, press Escape.");
    const FrameNumber other = *m_draft.frame(isStart ? Mark::End : Mark::Start);
    return cause.arg(m_session.view().frame()).arg(other) + ' ' + remedy;
}

} // namespace framelens::ui
