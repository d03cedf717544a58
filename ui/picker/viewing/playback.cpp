#include "ui/picker/viewing/playback.h"

#include "ui/picker/picker_pictures.h"
#include "ui/picker/scene_editor.h"
#include "ui/state/session_state.h"

#include <algorithm>

namespace framelens::ui {

Playback::Playback(SessionState& session, const SceneEditor& editor, PickerPictures& pictures)
    : Player(std::chrono::milliseconds(4)), m_session(session), m_pictures(pictures) {
    connect(&session.view(), &Viewport::frameChanged, this, [this] {
        if (m_session.view().frame() != m_frame) {
            pause();
        }
    });
    connect(&editor, &SceneEditor::changed, this, &Playback::pause);
    connect(&session, &SessionState::sessionChanged, this, &Playback::pause);
}

std::optional<Nanos> Playback::begin() {
    const auto& video = m_session.session().video;
    if (!video) {
        return std::nullopt;
    }
    if (m_session.view().frame() == video->index.frameCount() - 1) {
        m_session.view().setFrame(0);
    }
    m_frame = m_session.view().frame();
    return video->index.times[m_frame];
}

void Playback::tick() {
    const auto& video = m_session.session().video;
    if (!video || !m_pictures.isActive() || m_frame >= video->index.frameCount() - 1) {
        pause();
        return;
    }
    const FrameNumber due = std::max(m_frame, video->index.frameAt(clockTime()));
    m_pictures.setPlayhead(due);
    FrameNumber ready = due;
    while (ready > m_frame && !m_pictures.frame(ready) && m_pictures.failure(ready).isEmpty()) {
        --ready;
    }
    m_frame = ready;
    m_session.view().setFrame(ready);
}

void Playback::end() {
    m_pictures.setPlayhead({});
}

} // namespace framelens::ui
