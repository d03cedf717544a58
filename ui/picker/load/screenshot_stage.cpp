#include "ui/picker/load/screenshot_stage.h"

#include "ui/picker/load/load_state.h"
#include "ui/picker/picker_text.h"
#include "ui/state/workbench.h"
#include "ui/widgets/picture_painting.h"
#include "ui/widgets/qt_text.h"

#include <QPainter>

namespace framelens::ui {
namespace {

constexpr double captionHeight = 24;
constexpr double gap = 3 * theme::grid;
constexpr double leastWidth = 200; ///< For a caption.

} // namespace

ScreenshotStage::ScreenshotStage(Workbench& workbench, LoadState& state)
    : m_workbench(workbench), m_state(state), m_pictures(workbench, PictureLoader::Quality::Large) {
    setObjectName("screenshotStage");
    setAccessibleName(tr("Current and last screenshot"));
    setMinimumHeight(25 * theme::grid);
    m_pictures.setSource(PictureLoader::Source::Screenshots);
    connect(&state, &LoadState::changed, this, &ScreenshotStage::refresh);
    connect(&state, &LoadState::frameChanged, this, &ScreenshotStage::refresh);
    connect(&workbench.view(), &Viewport::rotated, this, &ScreenshotStage::refresh);
    connect(&m_pictures, &PictureLoader::loaded, this, &ScreenshotStage::refresh);
}

QString ScreenshotStage::captionOf(FrameNumber screenshot) const {
    const Session& session = m_state.session();
    const Nanos time =
        app::sessionTimeOf(session, screenshot) - app::loadRangeOf(session, *m_state.span()).start;
    return dotted(
        {tr("Screenshot %1 of %2").arg(screenshot + 1).arg(session.screenshotTimes.size()),
         momentText(time)});
}

void ScreenshotStage::refresh() {
    setAccessibleDescription(m_state.isFilmstrip() ? captionOf(m_state.frame()) : QString());
    update();
}

void ScreenshotStage::paintEvent(QPaintEvent*) {
    if (!m_state.isFilmstrip()) {
        return;
    }
    const FrameNumber current = m_state.frame();
    const FrameNumber last = m_state.span()->endFrame;
    m_pictures.want({current, last, current + 1, current - 1});
    const int turns = m_workbench.view().quarterTurns();
    const QSize known = m_pictures.picture(last).size();
    const QSizeF room((width() - gap) / 2, height() - captionHeight);
    const QSizeF size =
        turned(known.isEmpty() ? QSize(1, 1) : known, turns).scaled(room, Qt::KeepAspectRatio);
    const double column = std::max(size.width(), leastWidth);

    QPainter painter(this);
    painter.setFont(theme::font(theme::TextSize::Small, QFont::Medium));
    const auto paint = [&](FrameNumber number, double left, const QString& title, QColor color) {
        const QRectF caption(left, (room.height() - size.height()) / 2, column, captionHeight);
        const QRectF bounds(caption.bottomLeft(), QSizeF(column, size.height()));
        const QImage picture = m_pictures.picture(number);
        const QRectF target =
            fitted(picture.isNull() ? size : turned(picture.size(), turns), bounds);
        paintPicture(painter, target, picture, turns, 4);
        painter.setPen(theme::colors().line);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(target, 4, 4);
        painter.setPen(color);
        painter.drawText(caption, Qt::AlignCenter, title);
        painter.setPen(theme::colors().warning);
        painter.drawText(target, Qt::AlignCenter | Qt::TextWordWrap, m_pictures.failure(number));
    };
    paint(current, (width() - gap) / 2 - column, captionOf(current), theme::colors().text);
    paint(last, (width() + gap) / 2, tr("Last screenshot"), theme::colors().second);
}

void ScreenshotStage::hideEvent(QHideEvent*) {
    m_pictures.release();
}

} // namespace framelens::ui
