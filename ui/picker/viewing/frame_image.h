#pragma once

#include "framelens/media/compact_frame.h"

#include <QImage>

#include <optional>

class QPainter;

namespace framelens::ui {

/// The visible part of a frame, ready to paint.
struct FrameImage {
    QImage pixels;
    QRectF part{0, 0, 1, 1}; ///< What the pixels cover, in fractions of the upright picture.
    bool isExact = false;    ///< Of the frame itself, not of its thumbnail.
    /// Set if the pixels show what changed since the frame before: whether anything did.
    std::optional<bool> hasChanges;

    static FrameImage ofThumbnail(const QImage& thumbnail);
    /// Shows the difference if the frame `before` is given, at the same size.
    static FrameImage of(const media::CompactFrame& frame, const QRectF& visible,
                         const std::optional<media::CompactFrame>& before);

    /// `placement` takes the picture to the screen. Exact pixels are enlarged without smoothing.
    void paint(QPainter& painter, const QRectF& target, const QTransform& placement,
               int quarterTurns) const;
};

} // namespace framelens::ui
