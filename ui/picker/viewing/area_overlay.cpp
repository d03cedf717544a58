#include "ui/picker/viewing/area_overlay.h"

#include "ui/picker/badge.h"
#include "ui/picker/frame_panel.h"
#include "ui/picker/picker.h"
#include "ui/picker/small_controls.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace framelens::ui {
namespace {

/// In pixels on screen. A shorter drag is a slip of the hand.
constexpr double leastSide = 4;

QColor colorOf(const AreaOverlay::Shape& shape) {
    const theme::Colors& colors = theme::colors();
    if (shape.isRestless) {
        return colors.warningFill;
    }
    return shape.area.kind == Area::Kind::Watch ? colors.accent : colors.dim;
}

void paintOutline(QPainter& painter, const AreaOverlay::Shape& shape) {
    const QColor color = colorOf(shape);
    const bool isIgnored = !shape.isRestless && shape.area.kind == Area::Kind::Ignore;
    const QRectF rect = shape.rect;
    if (isIgnored) {
        painter.fillRect(rect, theme::withAlpha(theme::colors().window, 0.35));
        painter.fillRect(rect, QBrush(color, Qt::BDiagPattern));
    }
    // The rim keeps the line visible on a picture of its own colour.
    painter.setPen(QPen(theme::withAlpha(theme::colors().window, 0.7), 4));
    painter.drawRect(rect);
    painter.setPen(QPen(color, 2, shape.isRestless ? Qt::DashLine : Qt::SolidLine));
    painter.drawRect(rect);
}

/// Null unless the key is an arrow.
QPointF directionOf(int key) {
    const auto along = [key](int back, int forth) {
        return key == back ? -1 : key == forth ? 1 : 0;
    };
    return QPoint(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down));
}

bool isOwnKey(int key) {
    return key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter ||
           !directionOf(key).isNull();
}

} // namespace

AreaOverlay::AreaOverlay(Picker& picker, FramePanel& panel)
    : QWidget(&panel), m_picker(picker), m_panel(panel) {
    setObjectName("areaOverlay");
    setAccessibleName(tr("Areas of the picture"));
    setMouseTracking(true);
    setAttribute(Qt::WA_Hover);
    connect(&picker.areas, &AreaEditor::changed, this, &AreaOverlay::followEditor);
    connect(&picker.restless, &RestlessAreas::changed, this, qOverload<>(&QWidget::update));
}

std::vector<AreaOverlay::Shape> AreaOverlay::shapes() const {
    std::vector<Shape> shapes;
    for (const Area& area : m_picker.restless.areas()) {
        if (!m_picker.areas.isIgnored(area)) {
            shapes.push_back(shapeOf(area, true));
        }
    }
    for (const Area& area : m_picker.areas.areas()) {
        if (!m_drag || m_drag->original != area) {
            shapes.push_back(shapeOf(area, false));
        }
    }
    if (m_drag) {
        shapes.push_back(shapeOf(m_drag->area, false));
    } else if (m_keyed) {
        shapes.push_back(shapeOf(*m_keyed, false));
    }
    std::erase_if(shapes, [picture = m_panel.pictureRect()](const Shape& shape) {
        return !shape.rect.intersects(picture);
    });
    return shapes;
}

AreaOverlay::Shape AreaOverlay::shapeOf(const Area& area, bool isRestless) const {
    const QRectF place = m_panel.placement().mapRect(rectOf(area));
    const QString kind = area.kind == Area::Kind::Ignore ? tr("Ignored  ×") : tr("Watched  ×");
    const QString word = isRestless ? tr("Never settles · Ignore") : kind;

    // The tag goes outside where there is room, so that it hides nothing of a small area.
    constexpr double gap = 6;
    const QRectF picture = m_panel.pictureRect();
    const QRectF seen = place & picture;
    QRectF tag = badgeRect(word, seen.center());
    tag.moveBottom(seen.top() - gap);
    if (tag.top() < picture.top()) {
        const bool fitsBelow = seen.bottom() + gap + tag.height() <= picture.bottom();
        tag.moveTop((fitsBelow ? seen.bottom() : seen.top()) + gap);
    }
    tag.moveLeft(std::max(1.0, std::min(tag.left(), width() - tag.width() - 1)));
    return {area, isRestless, place, word, tag};
}

std::optional<AreaOverlay::Shape> AreaOverlay::tagAt(QPointF point) const {
    std::optional<Shape> found;
    for (const Shape& shape : shapes()) {
        if (shape.tag.contains(point) && !m_picker.areas.drawing()) {
            found = shape;
        }
    }
    return found;
}

std::optional<AreaOverlay::Drag> AreaOverlay::dragFrom(QPointF point) const {
    if (const std::optional<Area::Kind> kind = m_picker.areas.drawing()) {
        return Drag{{}, Qt::RightEdge | Qt::BottomEdge, {point, point}, point, {.kind = *kind}};
    }
    std::optional<Drag> found;
    for (const Shape& shape : shapes()) {
        const std::optional<Grip> grip = gripAt(shape.rect, point);
        // An area that fills the view leaves the drag to pan the picture.
        const bool fillsView = shape.rect.contains(m_panel.pictureRect()) && grip == Grip();
        // Of two under the pointer, the smaller could not be reached otherwise.
        if (grip && !shape.isRestless && !fillsView &&
            !(found && shape.rect.contains(found->rect))) {
            found = Drag{shape.area, *grip, shape.rect, point, shape.area};
        }
    }
    return found;
}

void AreaOverlay::followEditor() {
    // A drag outlasts other edits, such as proposals that arrive, but not its own area.
    if (m_drag &&
        (m_drag->original ? std::ranges::count(m_picker.areas.areas(), m_drag->original) == 0
                          : !m_picker.areas.drawing())) {
        m_drag.reset();
    }
    if (m_keyed && m_keyed->kind != m_picker.areas.drawing()) {
        m_keyed.reset();
    }
    if (m_picker.areas.drawing()) {
        setFocus();
    } else {
        giveKeysBack(*this);
    }
    updateCursor(mapFromGlobal(QCursor::pos()));
    update();
}

/// A part that never settles if one is still to be ignored, else the middle of what is in view.
Area AreaOverlay::firstOffer() const {
    const Area::Kind kind = *m_picker.areas.drawing();
    for (const Shape& shape : shapes()) {
        if (shape.isRestless && kind == Area::Kind::Ignore) {
            return areaIn(rectOf(shape.area), kind);
        }
    }
    const QRectF seen = m_picker.magnifier.visible();
    QRectF middle({}, seen.size() * 0.4);
    middle.moveCenter(seen.center());
    return areaIn(middle, kind);
}

void AreaOverlay::press(const QKeyEvent& key) {
    constexpr double stepsAcross = 50;
    const QPointF direction = directionOf(key.key());
    if (key.key() == Qt::Key_Escape) {
        m_picker.areas.toggleDrawing({});
    } else if (!m_keyed) {
        m_keyed = firstOffer();
    } else if (direction.isNull()) {
        m_picker.areas.add(*std::exchange(m_keyed, std::nullopt));
    } else {
        const QTransform placement = m_panel.placement();
        const QSizeF step = m_panel.pictureRect().size() / stepsAcross;
        const bool resizes = key.modifiers().testFlag(Qt::ShiftModifier);
        const QRectF rect = dragged(placement.mapRect(rectOf(*m_keyed)),
                                    resizes ? Qt::RightEdge | Qt::BottomEdge : Grip(),
                                    {direction.x() * step.width(), direction.y() * step.height()},
                                    placement.mapRect(QRectF(0, 0, 1, 1)));
        if (rect.width() >= leastSide && rect.height() >= leastSide) {
            m_keyed = areaIn(placement.inverted().mapRect(rect), m_keyed->kind);
        }
    }
    update();
}

void AreaOverlay::updateCursor(QPointF point) {
    if (m_picker.areas.drawing()) {
        setCursor(Qt::CrossCursor);
    } else if (tagAt(point)) {
        setCursor(Qt::PointingHandCursor);
    } else if (const std::optional<Drag> drag = dragFrom(point)) {
        setCursor(cursorFor(drag->grip));
    } else {
        unsetCursor();
    }
}

bool AreaOverlay::event(QEvent* event) {
    const bool isKey =
        event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (isKey && m_picker.areas.drawing() && isOwnKey(static_cast<QKeyEvent*>(event)->key())) {
        if (event->type() == QEvent::KeyPress) {
            press(*static_cast<QKeyEvent*>(event));
        }
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const std::optional<Shape> shape = tagAt(help->pos())) {
            QToolTip::showText(help->globalPos(),
                               shape->isRestless
                                   ? tr("This part keeps changing. Click to ignore it.")
                                   : tr("Click to remove this area."),
                               this);
            return true;
        }
    }
    return QWidget::event(event);
}

void AreaOverlay::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRectF picture = m_panel.pictureRect();
    const std::vector<Shape> all = shapes();
    painter.setClipRect(picture.adjusted(-1, -1, 1, 1));
    for (const Shape& shape : all) {
        paintOutline(painter, shape);
    }
    painter.setClipping(false);
    const theme::Colors& colors = theme::colors();
    // A touch dot must not be missed under a tag.
    painter.setOpacity(underMouse() ? 1.0 : 0.6);
    for (const Shape& shape : all) {
        if (!m_keyed || !shape.isRestless) { // The new area's tag starts in the same place.
            paintBadge(painter, shape.tag, shape.word, colors.surface,
                       shape.isRestless ? colors.warning : colors.text);
        }
    }
    painter.setOpacity(1.0);
    if (m_picker.areas.drawing() && !m_drag) {
        paintHint(painter);
    }
}

void AreaOverlay::paintHint(QPainter& painter) const {
    const QString drag = m_picker.areas.drawing() == Area::Kind::Ignore
                             ? tr("Drag over what to ignore")
                             : tr("Drag over what to watch");
    const QStringList lines = m_keyed ? QStringList{tr("With Shift: resize"), tr("Enter: done")}
                                      : QStringList{drag, tr("or use the arrow keys")};
    // It keeps out of the half where the keys are at work.
    const QRectF picture = m_panel.pictureRect();
    QPointF centre = picture.center();
    if (m_keyed) {
        const bool isLow = shapeOf(*m_keyed, false).rect.center().y() > centre.y() + 1;
        centre.setY(isLow ? picture.top() + 2 * theme::grid : picture.bottom() - 5 * theme::grid);
    }
    for (const QString& line : lines) {
        paintBadge(painter, badgeRect(line, centre), line, theme::colors().accent,
                   theme::colors().onAccent);
        centre.ry() += 3 * theme::grid;
    }
}

void AreaOverlay::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        event->ignore();
    } else if (const std::optional<Shape> shape = tagAt(event->position()); !shape) {
        m_drag = dragFrom(event->position());
        event->setAccepted(m_drag.has_value());
    } else if (event->type() == QEvent::MouseButtonDblClick) {
        event->accept(); // The first click has put another tag here.
    } else if (shape->isRestless) {
        m_picker.areas.add(areaIn(rectOf(shape->area), Area::Kind::Ignore));
    } else {
        m_picker.areas.remove(shape->area);
    }
}

void AreaOverlay::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        updateCursor(event->position());
        event->ignore();
        return;
    }
    const QTransform placement = m_panel.placement();
    const QRectF rect = dragged(m_drag->rect, m_drag->grip, event->position() - m_drag->from,
                                placement.mapRect(QRectF(0, 0, 1, 1)));
    if (rect.width() >= leastSide && rect.height() >= leastSide) {
        m_drag->area = areaIn(placement.inverted().mapRect(rect), m_drag->area.kind);
        update();
    }
}

void AreaOverlay::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    event->setAccepted(drag.has_value());
    if (drag && drag->area.width > 0 && drag->area != drag->original) {
        if (drag->original) {
            m_picker.areas.replace(*drag->original, drag->area);
        } else {
            m_picker.areas.add(drag->area);
        }
    }
    update();
}

void AreaOverlay::wheelEvent(QWheelEvent* event) {
    // A drag is measured on screen, so the picture has to hold still under it.
    if (!m_drag) {
        QCoreApplication::sendEvent(&m_panel, event);
    }
}

} // namespace framelens::ui
