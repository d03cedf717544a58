#include "src/hud/backdrop.h"

#include <QBackingStore>
#include <QPaintEngine>
#include <QPainter>
#include <QWidget>

namespace framelens::hud {
namespace {

QRect inPixels(const QPainter& painter, const QRect& rect) {
    return painter.deviceTransform().mapRect(QRectF(rect)).toAlignedRect();
}

} // namespace

const QImage* windowSurface(const QPainter& painter, const QWidget& widget) {
    const QPaintDevice* device =
        painter.isActive() ? painter.paintEngine()->paintDevice() : nullptr;
    QBackingStore* store = widget.backingStore();
    const bool isSurface = device != nullptr && device->devType() == QInternal::Image &&
                           store != nullptr && device == store->paintDevice();
    return isSurface ? static_cast<const QImage*>(device) : nullptr;
}

void Backdrop::keep(const QPainter& painter, const QWidget& widget, const QRegion& region) {
    const QImage* surface = windowSurface(painter, widget);
    if (surface == nullptr) {
        return;
    }
    const QRect whole = inPixels(painter, widget.rect());
    if (m_pixels.size() != whole.size() || m_pixels.format() != surface->format()) {
        m_pixels = QImage(whole.size(), surface->format());
        m_pixels.fill(0);
        forget();
    }
    QPainter copier(&m_pixels);
    copier.setCompositionMode(QPainter::CompositionMode_Source);
    for (const QRect& rect : region) {
        const QRect part = inPixels(painter, rect);
        copier.drawImage(part.translated(-whole.topLeft()), *surface, part);
    }
    m_known += region;
}

bool Backdrop::covers(const QWidget& widget) const {
    return !m_known.isEmpty() && (widget.visibleRegion() - m_known).isEmpty();
}

void Backdrop::restore(QPainter& painter, const QWidget& widget) const {
    const QRectF whole = inPixels(painter, widget.rect());
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(painter.deviceTransform().inverted().mapRect(whole), m_pixels);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

} // namespace framelens::hud
