#pragma once

#include <QRectF>

#include <optional>

// Holding a rectangle on screen with the mouse.
namespace framelens::ui {

/// The edges that follow the pointer. With none, the whole rectangle does.
using Grip = Qt::Edges;

/// None if the point is neither inside the rectangle nor near it.
std::optional<Grip> gripAt(const QRectF& rect, QPointF point);

Qt::CursorShape cursorFor(Grip grip);

/// The rectangle after a drag. It stays inside `bounds`, and keeps its size when it is moved.
QRectF dragged(const QRectF& rect, Grip grip, QPointF distance, const QRectF& bounds);

} // namespace framelens::ui
