#include "ui/picker/scene_editor.h"

#include "framelens/app/edit.h"
#include "framelens/app/picks.h"
#include "ui/picker/picker_text.h"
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

bool SceneEditor::startsAnother() const {
    return selectedIs(SceneStatus::Proposed) &&
           !app::correctsStart(*selected(), m_scenes, m_video->index, m_session.view().frame());
}

void SceneEditor::mark(Mark mark) {
    const FrameNumber frame = m_session.view().frame();
    if (mark == Mark::Start && startsAnother()) {
        m_draft = {};
    }
    const std::optional<SceneDraft> next = m_draft.marked(mark, frame);
    if (!next) {
        refuse(whyNot(mark));
    } else if (const Scene* other = mark == Mark::End ? sceneBefore(frame) : nullptr) {
        refuse(tr("That end would take in “%1”. Select it to correct it, or mark the start first "
                  "to join them.")
                   .arg(toQt(other->name)));
    } else if (!next->isComplete()) {
        setDraft(*next);
    } else {
        const QString move = mark == Mark::Start ? tr("Move scene start") : tr("Move scene end");
        save(selected() ? move : tr("Add scene"), sceneOf(*next));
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
    Scene renamed = selectedIs(SceneStatus::Proposed) ? app::confirmed(*selected()) : *selected();
    renamed.name = name;
    save(tr("Rename scene"), renamed);
}

void SceneEditor::removeSelected() {
    if (const Scene* scene = selected()) {
        m_session.edit(tr("Delete scene"),
                       [scene](Annotations& edited) { std::erase(edited.scenes, *scene); });
    }
}

void SceneEditor::confirmSelected() {
    if (selectedIs(SceneStatus::Proposed)) {
        save(tr("Accept scene"), app::confirmed(*selected()));
    }
}

void SceneEditor::exclude(const QString& reason) {
    if (selected() || !m_missingName.empty()) {
        const Scene scene = selected() ? *selected()
                                       : app::sceneBetween(*m_video, 0, 0, m_missingName,
                                                           m_session.annotations().captureHz);
        save(tr("Exclude scene"), app::excluded(scene, reason.toStdString()));
    }
}

void SceneEditor::includeSelected() {
    if (isTimed(selected())) {
        save(tr("Include scene"), app::confirmed(*selected()));
    } else {
        removeSelected();
    }
}

void SceneEditor::restoreSelected(const Scene& scene) {
    save({}, scene);
    m_session.undoStack().clear();
}

void SceneEditor::onSessionChanged() {
    m_missingName.clear();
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
    const SceneDraft followed = m_draft.following(before, m_scenes);
    const Scene* arrival = followed.isEmpty() ? arrivalToShow(before) : nullptr;
    setDraft(arrival ? SceneDraft(*arrival) : followed);
}

/// The new scene that the user was waiting for: the missing one, the one that took the selected
/// one's place, or the first of all.
const Scene* SceneEditor::arrivalToShow(const std::vector<Scene>& before) const {
    if (!m_missingName.empty()) {
        return sceneNamed(m_scenes, m_missingName);
    }
    const Scene* gone = m_draft.sceneIn(before);
    const auto found = std::ranges::find_if(m_scenes, [&](const Scene& scene) {
        return gone ? app::supersedes(*gone, scene)
                    : before.empty() && scene.status == SceneStatus::Proposed;
    });
    return found == m_scenes.end() ? nullptr : &*found;
}

Scene SceneEditor::sceneOf(const SceneDraft& draft) const {
    const FrameNumber start = *draft.frame(Mark::Start);
    const FrameNumber end = *draft.frame(Mark::End);
    const std::optional<double> captureHz = m_session.annotations().captureHz;
    if (selected()) {
        return app::corrected(*selected(), *m_video, start, end, captureHz);
    }
    Scene added = app::sceneBetween(*m_video, start, end, {}, captureHz);
    added.name = nameFor(added);
    return added;
}

std::string SceneEditor::nameFor(const Scene& added) const {
    if (!m_missingName.empty()) {
        return m_missingName;
    }
    const auto replaced = std::ranges::find_if(
        m_scenes, [&added](const Scene& scene) { return app::supersedes(added, scene); });
    return replaced == m_scenes.end() ? freeSceneName(m_scenes) : replaced->name;
}

/// A scene that starts between the selected proposal and `end`.
const Scene* SceneEditor::sceneBefore(FrameNumber end) const {
    if (!selectedIs(SceneStatus::Proposed) || selected() == &m_scenes.back()) {
        return nullptr;
    }
    const Scene* next = std::next(selected());
    return next->startFrame < end ? next : nullptr;
}

void SceneEditor::save(const QString& action, const Scene& scene) {
    const Scene* old = selected();
    const bool isPlaced =
        !old || old->startFrame != scene.startFrame || old->endFrame != scene.endFrame;
    m_session.edit(action, [&](Annotations& edited) {
        std::erase_if(edited.scenes, [&](const Scene& each) {
            return (old && each == *old) || (isPlaced && app::supersedes(scene, each));
        });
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
    const QString remedy = selected() ? tr("For a new scene, press Escape first.")
                                      : tr("To begin again, press Escape.");
    const FrameNumber other = *m_draft.frame(isStart ? Mark::End : Mark::Start);
    return cause.arg(m_session.view().frame()).arg(other) + ' ' + remedy;
}

} // namespace framelens::ui
