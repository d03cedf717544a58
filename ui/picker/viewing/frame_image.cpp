#include "ui/picker/viewing/frame_image.h"

#include "ui/picker/viewing/difference.h"
#include "ui/state/picture_loader.h"
#include "ui/widgets/picture_painting.h"

#include <QPainter>

namespace framelens::ui {
namespace {

/// The dimmed picture is dark in both themes, so this does not follow the theme.
constexpr QRgb changeLight = 0xFFFF40F0;

} // namespace

FrameImage FrameImage::ofThumbnail(const QImage& thumbnail) {
    FrameImage image;
    image.pixels = thumbnail;
    return image;
}

FrameImage FrameImage::of(const media::CompactFrame& frame, const QRectF& visible,
                          const std::optional<media::CompactFrame>& before) {
    const Size size = frame.size();
    const QTransform toPixels = QTransform::fromScale(size.width, size.height);
    const QRect rect =
        toPixels.mapRect(visible).toAlignedRect() & QRect(0, 0, size.width, size.height);
    const media::Region region{rect.x(), rect.y(), {rect.width(), rect.height()}};

    FrameImage image;
    image.part = toPixels.inverted().mapRect(QRectF(rect));
    image.isExact = true;
    if (before && before->size() == size) {
        Difference difference =
            highlightChanges(before->picture(region), frame.picture(region), changeLight);
        image.pixels = toImage(std::move(difference.picture));
        image.hasChanges = !difference.isEmpty;
    } else {
        image.pixels = toImage(frame.picture(region));
    }
    return image;
}

void FrameImage::paint(QPainter& painter, const QRectF& target, const QTransform& placement,
                       int quarterTurns) const {
    const QRectF place = placement.mapRect(part);
    const double shownWidth =
        turned(place.size(), quarterTurns).width() * painter.device()->devicePixelRatioF();
    const bool isWhole = place.toRect() == target.toRect();
    const bool isEnlarged = shownWidth > pixels.width() + 1;
    const bool showsSquares = isExact && shownWidth >= 2 * pixels.width();
    if (pixels.isNull() || (isWhole && !showsSquares)) {
        constexpr double radius = 5;
        paintPicture(painter, target, pixels, quarterTurns, radius);
        return;
    }
    painter.save();
    painter.setClipRect(target);
    if (isEnlarged) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, !isExact);
        painter.setTransform(placement, true);
        painter.drawImage(part, pixels);
    } else {
        paintPicture(painter, place, pixels, quarterTurns, 0);
    }
    painter.restore();
}

} // namespace framelens::ui
