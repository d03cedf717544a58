#include "ui/session/pictures/cursor_readout.h"

#include "framelens/app/resources.h"
#include "framelens/app/video_frames.h"
#include "ui/state/session_state.h"

#include <QSettings>

namespace framelens::ui {
namespace {

constexpr const char* shownSetting = "session/readout";

} // namespace

CursorReadout::CursorReadout(SessionState& state, QWidget* parent)
    : ReadoutView(parent), m_state(state) {
    hide();
    connect(&state, &SessionState::sessionChanged, this, &CursorReadout::showSession);
    connect(&state, &SessionState::reviewChanged, this, &CursorReadout::followChoice);
    connect(&state, &SessionState::annotationsChanged, this, &CursorReadout::followChoice);
    connect(&state.view(), &Viewport::cursorChanged, this, &CursorReadout::showCursor);
}

bool CursorReadout::suits(const SessionState& state) {
    return state.review().timeline && !app::isTimedAlone(state.session(), state.review());
}

void CursorReadout::toggle() {
    QSettings().setValue(shownSetting, isHidden());
    followChoice();
}

void CursorReadout::followChoice() {
    const bool isWanted = suits(m_state) && QSettings().value(shownSetting).toBool();
    if (isWanted == isHidden()) {
        setVisible(isWanted);
        Q_EMIT roomChanged();
    }
    showCursor();
}

void CursorReadout::showSession() {
    m_preparing.cancelAll();
    m_resources.reset();
    followChoice();
}

void CursorReadout::showCursor() {
    const auto& timeline = m_state.review().timeline;
    if (!isVisible() || !timeline) {
        return;
    }
    if (!m_resources) {
        m_resources.emplace();
        m_preparing.submit(
            [session = m_state.session()](const Task&) { return app::resourcesOf(session); },
            [this](std::vector<metrics::Resource> resources) {
                m_resources = std::move(resources);
                showCursor();
            });
    }
    setReadout(metrics::readoutAt(*timeline, *m_resources, m_state.view().cursor()));
}

void CursorReadout::showEvent(QShowEvent*) {
    showCursor();
}

void CursorReadout::resizeEvent(QResizeEvent*) {
    Q_EMIT roomChanged();
}

} // namespace framelens::ui
