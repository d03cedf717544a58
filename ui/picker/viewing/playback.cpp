#include "ui/picker/viewing/playback.h"

#include "ui/picker/picker_pictures.h"
#include "ui/picker/scene_editor.h"
#include "ui/state/session_state.h"

#include <algorithm>

namespace framelens::ui {

Playback::Playback(SessionState& session, const SceneEditor& editor, PickerPictures& pictures)
    : m_session(session), m_pictures(pictures) {
    m_ticks.setTimerType(Qt::PreciseTimer);
    m_ticks.setInterval(std::chrono::milliseconds(4));
    connect(&m_ticks, &QTimer::timeout, this, &Playback::tick);
    connect(&session.view(), &Viewport::frameChanged, this, [this] {
        if (m_session.view().frame() != m_frame) {
            pause();
        }
    });
    connect(&editor, &SceneEditor::changed, this, &Playback::pause);
    connect(&session, &SessionState::sessionChanged, this, &Playback::pause);
}

void Playback::toggle() {
    const auto& video = m_session.session().video;
    if (isPlaying() || !video) {
        pause();
        return;
    }
    if (m_session.view().frame() == video->index.frameCount() - 1) {
        m_session.view().setFrame(0);
    }
    m_frame = m_session.view().frame();
    m_from = video->index.times[m_frame];
    m_clock.start();
    m_ticks.start();
    Q_EMIT changed();
}

void Playback::pause() {
    if (isPlaying()) {
        m_ticks.stop();
        m_pictures.setPlayhead({});
        Q_EMIT changed();
    }
}

void Playback::setSlowdown(int slowdown) {
    if (isPlaying()) {
        m_from = videoTime();
        m_clock.start();
    }
    m_slowdown = std::clamp(slowdown, slowdowns.front(), slowdowns.back());
    Q_EMIT changed();
}

void Playback::tick() {
    const auto& video = m_session.session().video;
    if (!video || !m_pictures.isActive() || m_frame >= video->index.frameCount() - 1) {
        pause();
        return;
    }
    const FrameNumber due = std::max(m_frame, video->index.frameAt(videoTime()));
    m_pictures.setPlayhead(due);
    FrameNumber ready = due;
    while (ready > m_frame && !m_pictures.frame(ready) && m_pictures.failure(ready).isEmpty()) {
        --ready;
    }
    m_frame = ready;
    m_session.view().setFrame(ready);
}

Nanos Playback::videoTime() const {
    return m_from + Nanos(m_clock.nsecsElapsed() / m_slowdown);
}

} // namespace framelens::ui
