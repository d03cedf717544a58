#include "ui/session/pictures/session_player.h"

#include "ui/charts/timeline_row.h"
#include "ui/session/pictures/session_pictures.h"
#include "ui/state/session_state.h"

#include <QCoreApplication>
#include <QMouseEvent>

namespace framelens::ui {
namespace {

constexpr std::chrono::milliseconds tickInterval{8};
/// How far the clock may run ahead of the pictures.
constexpr Nanos longestLag = std::chrono::milliseconds(200);
constexpr int picturesAhead = 3;

} // namespace

SessionPlayer::SessionPlayer(SessionState& state, PictureLoader& pictures)
    : Player(tickInterval), m_state(state), m_pictures(pictures) {
    connect(&state, &SessionState::sessionChanged, this, &SessionPlayer::pause);
    connect(&state.view(), &Viewport::cursorChanged, this, [this] {
        if (m_state.view().cursor() != m_cursor) {
            pause();
        }
    });
}

std::optional<Nanos> SessionPlayer::begin() {
    const Viewport& view = m_state.view();
    if (view.span().empty()) {
        return std::nullopt;
    }
    moveTo(view.cursor() == view.span().end ? view.span().start : view.cursor());
    QCoreApplication::instance()->installEventFilter(this);
    return m_cursor;
}

void SessionPlayer::end() {
    QCoreApplication::instance()->removeEventFilter(this);
}

bool SessionPlayer::eventFilter(QObject* watched, QEvent* event) {
    return event->type() == QEvent::MouseMove && qobject_cast<TimelineRow*>(watched) != nullptr &&
           static_cast<QMouseEvent*>(event)->buttons() == Qt::NoButton;
}

void SessionPlayer::tick() {
    if (clockTime() > m_cursor + longestLag) {
        setClock(m_cursor + longestLag);
    }
    const Nanos last = m_state.view().span().end;
    moveTo(std::min(latestReady(std::min(clockTime(), last)), last));
    if (m_cursor == last) {
        pause();
    }
}

Nanos SessionPlayer::latestReady(Nanos due) {
    const Session& session = m_state.session();
    const std::optional<TimedPicture> wanted = pictureAt(session, due);
    const std::optional<TimedPicture> shown = pictureAt(session, m_cursor);
    if (!wanted || !shown) {
        return due;
    }
    std::vector<int> numbers;
    for (int ahead = 0; ahead <= picturesAhead; ++ahead) {
        numbers.push_back(wanted->number + ahead);
    }
    m_pictures.want(std::move(numbers));

    const auto isReady = [this](int number) {
        return !m_pictures.picture(number).isNull() || !m_pictures.failure(number).isEmpty();
    };
    if (isReady(wanted->number)) {
        return due;
    }
    for (int number = wanted->number - 1; number > shown->number; --number) {
        if (isReady(number)) {
            return pictureTime(session, number);
        }
    }
    return m_cursor;
}

void SessionPlayer::moveTo(Nanos time) {
    Viewport& view = m_state.view();
    m_cursor = time;
    view.setCursor(time);
    // A page at a time: charts that stand still can be read, and need no redrawing.
    if (const TimeRange visible = view.visible(); time < visible.start || time > visible.end) {
        view.pan(time - visible.length() / 10 - visible.start);
    }
}

} // namespace framelens::ui
