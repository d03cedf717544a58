#include "ui/session/pictures/cursor_picture.h"

#include "ui/session/pictures/session_pictures.h"
#include "ui/session/timeline/time_text.h"
#include "ui/state/workbench.h"
#include "ui/theme/theme.h"
#include "ui/widgets/picture_painting.h"
#include "ui/widgets/qt_text.h"

#include <QMouseEvent>
#include <QPainter>

namespace framelens::ui {

CursorPicture::CursorPicture(Workbench& workbench)
    : m_state(workbench.session()), m_loader(workbench, PictureLoader::Quality::Large) {
    setObjectName("cursorPicture");
    setAccessibleName(tr("Picture at the cursor"));
    setCursor(Qt::PointingHandCursor);
    connect(&m_state, &SessionState::sessionChanged, this, &CursorPicture::showSession);
    connect(&m_state, &SessionState::videoChanged, this, &CursorPicture::showSession);
    connect(&m_state, &SessionState::annotationsChanged, this, &CursorPicture::followCursor);
    connect(&m_state.view(), &Viewport::cursorChanged, this, &CursorPicture::followCursor);
    connect(&m_state.view(), &Viewport::rotated, this, [this] {
        update();
        Q_EMIT changed();
    });
    connect(&m_loader, &PictureLoader::loaded, this, [this](int number) {
        if (!m_player.isPlaying()) { // The player loads ahead of the cursor.
            takePicture(number);
        }
        followCursor(); // The cursor may since have gone to one that was loaded before.
    });
    connect(&m_player, &SessionPlayer::changed, this, &CursorPicture::followCursor);
    showSession();
}

QSizeF CursorPicture::shape() const {
    return turned(m_picture.isNull() ? expectedPictureSize(m_state.session()) : m_picture.size(),
                  m_state.view().quarterTurns());
}

QString CursorPicture::description() const {
    const Session& session = m_state.session();
    // Others may hear of a new session first, and ask while the picture is still the old one's.
    const std::vector<Nanos>& times = session.video && session.screenshotTimes.empty()
                                          ? session.video->index.times
                                          : session.screenshotTimes;
    if (!m_number || m_picture.isNull() || *m_number >= std::ssize(times)) {
        return m_failure.isEmpty() ? tr("Loading…") : tr("No picture");
    }
    const QString what = pictureSource(session) == PictureLoader::Source::Video ? tr("Video frame")
                                                                                : tr("Screenshot");
    if (m_player.isPlaying()) {
        return tr("Playing");
    }
    const Nanos ahead = pictureTime(session, *m_number) - m_state.view().cursor();
    if (abs(ahead) < std::chrono::milliseconds(1)) {
        return tr("%1 at the cursor").arg(what);
    }
    return (ahead < Nanos{} ? tr("%1 %2 before the cursor") : tr("%1 %2 after the cursor"))
        .arg(what, lengthText(abs(ahead)));
}

void CursorPicture::showSession() {
    if (const auto source = pictureSource(m_state.session())) {
        m_loader.setSource(*source);
    }
    m_number.reset();
    m_picture = {};
    m_failure.clear();
    update();
    followCursor();
}

void CursorPicture::followCursor() {
    const std::optional<TimedPicture> timed = pictureAt(m_state.session(), m_state.view().cursor());
    if (timed && isVisible()) {
        if (!m_player.isPlaying()) {
            m_loader.want({timed->number});
        }
        takePicture(timed->number);
    }
    Q_EMIT changed();
}

void CursorPicture::takePicture(int number) {
    const QImage picture = m_loader.picture(number);
    const QString failure = m_loader.failure(number);
    if (number != m_number && (!picture.isNull() || !failure.isEmpty())) {
        m_number = number;
        m_picture = picture;
        m_failure = failure;
        setToolTip(plainTip(failure.isEmpty()
                                ? tr("Click, or press R, to rotate. H shows or hides the readout.")
                                : failure));
        update();
    }
}

void CursorPicture::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRectF place = m_picture.isNull() ? QRectF(rect()) : fitted(shape(), rect());
    paintPicture(painter, place, m_picture, m_state.view().quarterTurns(), theme::cornerRadius);
    painter.setFont(theme::font(theme::TextSize::Small));
    painter.setPen(theme::colors().dim);
    QTextOption option(Qt::AlignCenter);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    painter.drawText(rect().adjusted(12, 4, -12, -4), m_failure, option);
}

void CursorPicture::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_state.view().rotate();
    }
}

void CursorPicture::showEvent(QShowEvent*) {
    followCursor();
}

void CursorPicture::hideEvent(QHideEvent*) {
    m_player.pause();
    m_loader.want({});
}

} // namespace framelens::ui
