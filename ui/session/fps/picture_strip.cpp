#include "ui/session/fps/picture_strip.h"

#include "ui/session/fps/session_pictures.h"
#include "ui/state/workbench.h"
#include "ui/theme/theme.h"
#include "ui/widgets/picture_painting.h"

#include <QPainter>

namespace framelens::ui {
namespace {

constexpr int gap = 2;
constexpr double narrowestPicture = 16;
constexpr Nanos nearEnough = std::chrono::seconds(1);

} // namespace

PictureStrip::PictureStrip(Workbench& workbench)
    : TimelineRow(workbench.view(), tr("Screens")),
      m_state(workbench.session()),
      m_loader(workbench, PictureLoader::Quality::Thumbnail) {
    setObjectName("pictureStrip");
    connect(&m_state, &SessionState::sessionChanged, this, &PictureStrip::showSession);
    connect(&m_state, &SessionState::videoChanged, this, &PictureStrip::showSession);
    connect(&m_state, &SessionState::annotationsChanged, this, &PictureStrip::invalidate);
    connect(&view(), &Viewport::rotated, this, &PictureStrip::invalidate);
    connect(&m_loader, &PictureLoader::loaded, this, &PictureStrip::takePicture);
    showSession();
}

void PictureStrip::showSession() {
    if (const auto source = pictureSource(m_state.session())) {
        m_loader.setSource(*source);
    }
    m_shape = expectedPictureSize(m_state.session());
    m_knowsShape = false;
    invalidate();
}

void PictureStrip::takePicture(int number) {
    if (const QImage picture = m_loader.picture(number); !picture.isNull() && !m_knowsShape) {
        m_shape = picture.size();
        m_knowsShape = true;
    }
    invalidate();
}

void PictureStrip::paintContent(QPixmap& canvas) {
    const TimeScale time = scale();
    const int turns = view().quarterTurns();
    const QSizeF shape = turned(m_shape, turns);
    const int pictureHeight = height() - 2 * gap;
    const double pictureWidth =
        std::round(std::max(narrowestPicture, pictureHeight * shape.width() / shape.height()));
    const Nanos slotLength = std::max(Nanos{1}, time.lengthOf(pictureWidth + gap));

    QPainter painter(&canvas);
    painter.setClipRect(plotArea());
    std::vector<int> wanted;
    const Nanos first = time.range.start - (time.range.start - view().span().start) % slotLength;
    for (Nanos start = first; start < time.range.end; start += slotLength) {
        const Nanos middle = std::min(start + slotLength / 2, view().span().end);
        const std::optional<TimedPicture> timed = pictureAt(m_state.session(), middle);
        if (!timed) {
            break;
        }
        wanted.push_back(timed->number);
        const QImage picture = m_loader.picture(timed->number);
        const QRectF slot(gutterWidth + std::round(time.xOf(start)), gap, pictureWidth,
                          pictureHeight);
        const bool isNear = abs(timed->time - middle) <= std::max(slotLength, nearEnough);
        painter.setOpacity(isNear ? 1 : 0.35);
        paintPicture(painter, picture.isNull() ? slot : fitted(turned(picture.size(), turns), slot),
                     picture, turns, 3);
    }
    m_loader.want(std::move(wanted));
}

void PictureStrip::hideEvent(QHideEvent*) {
    m_loader.want({});
    invalidate();
}

} // namespace framelens::ui
