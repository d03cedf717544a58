#include "src/hud/overlay.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace framelens::hud {
namespace {

constexpr int margin = 12;

/// A main window's menus, bars and docks stay uncovered.
QWidget* centreOf(const QWidget& window) {
    const auto* main = qobject_cast<const QMainWindow*>(&window);
    return main != nullptr ? main->centralWidget() : nullptr;
}

/// Such widgets are not part of the window's own picture.
bool hasGpuWidgets(const QWidget& window) {
    QList<const QWidget*> widgets = window.findChildren<const QWidget*>();
    widgets.push_back(&window);
    return std::ranges::any_of(widgets, [](const QWidget* widget) {
        return widget->isVisible() &&
               (widget->inherits("QOpenGLWidget") || widget->inherits("QQuickWidget") ||
                widget->inherits("QRhiWidget"));
    });
}

} // namespace

Overlay::Overlay(QWidget& widget, const Panel& panel, FrameTimer& frames)
    : m_widget(widget), m_panel(panel), m_frames(frames), m_soon(&widget) {
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &Overlay::refresh);
}

void Overlay::place(QWidget& window, Placement placement) {
    const bool wasInCorner = isInCorner();
    m_placement = placement;
    if (m_widget.parentWidget() != nullptr && wasInCorner == isInCorner()) {
        refreshSoon();
        return;
    }
    const bool staysHidden =
        m_widget.isHidden() && m_widget.testAttribute(Qt::WA_WState_ExplicitShowHide);
    m_widget.setParent(nullptr); // Leaves its layout.
    // A splitter would make a pane of any child that it hears of.
    m_widget.setAttribute(Qt::WA_NoChildEventsForParent, isInCorner());
    m_widget.setParent(&window);
    m_widget.resize(m_panel.size());
    if (isInCorner() && !staysHidden) {
        m_widget.show();
    }
}

void Overlay::start(QWidget& window) {
    m_window = &window;
    QCoreApplication::instance()->installEventFilter(this);
    fit();
    expectOwnPaint();
}

void Overlay::stop() {
    if (auto* application = QCoreApplication::instance()) {
        application->removeEventFilter(this);
    }
    m_window = nullptr;
    m_soon.stop();
    m_backdrop.forget();
}

bool Overlay::eventFilter(QObject* target, QEvent* event) {
    const QEvent::Type type = event->type();
    if (!m_window || !isInCorner() || target == &m_widget) {
        return false;
    }
    if (type == QEvent::Resize || type == QEvent::Move) {
        if (target == m_window || target == centreOf(*m_window)) {
            m_widget.setGeometry(wantedGeometry());
        }
    } else if ((type == QEvent::Show || type == QEvent::ZOrderChange) &&
               target->parent() == m_window) {
        refreshSoon();
    }
    return false;
}

QRect Overlay::wantedGeometry() const {
    QRect box(m_widget.pos(), m_panel.size());
    if (!isInCorner()) {
        return box;
    }
    const QWidget* centre = centreOf(*m_window);
    const QSize needed = box.size() + QSize(2 * margin, 2 * margin);
    const bool fitsCentre =
        centre != nullptr && !centre->isHidden() && centre->size().boundedTo(needed) == needed;
    const QRect room = (fitsCentre ? centre->geometry() : m_window->rect())
                           .adjusted(margin, margin, -margin, -margin);
    const bool isLeft = m_placement == Placement::TopLeft || m_placement == Placement::BottomLeft;
    const bool isTop = m_placement == Placement::TopLeft || m_placement == Placement::TopRight;
    box.moveTo(std::max(0, isLeft ? room.left() : room.right() + 1 - box.width()),
               std::max(0, isTop ? room.top() : room.bottom() + 1 - box.height()));
    return box;
}

bool Overlay::isCovered() const {
    const QObjectList& siblings = m_widget.parent()->children();
    return std::any_of(std::ranges::find(siblings, &m_widget) + 1, siblings.end(),
                       [](const QObject* each) {
                           const auto* widget = qobject_cast<const QWidget*>(each);
                           return widget != nullptr && !widget->isWindow();
                       });
}

void Overlay::expectOwnPaint() {
    // The window that shows it may have a HUD of its own.
    for (FrameTimer* frames : FrameTimer::watching(m_widget)) {
        frames->expectOwnPaint({m_widget.mapTo(m_widget.window(), QPoint()), m_widget.size()});
    }
}

void Overlay::fit() {
    if (const QRect wanted = wantedGeometry(); isInCorner() && wanted != m_widget.geometry()) {
        expectOwnPaint();
        m_backdrop.forget();
        m_widget.setGeometry(wanted);
    }
    if (isInCorner() && isCovered()) {
        m_backdrop.forget();
        m_widget.raise();
    }
    if (!isInCorner() && std::exchange(m_size, m_panel.size()) != m_panel.size()) {
        m_backdrop.forget();
        m_widget.resize(m_size);
        m_widget.updateGeometry();
    }
}

void Overlay::refreshSoon(std::chrono::milliseconds within) {
    if (m_window && (!m_soon.isActive() || within < m_soon.intervalAsDuration())) {
        m_soon.start(within);
    }
}

void Overlay::refresh() {
    // What the window itself has asked for is painted first, so that the two are not merged.
    const QPointer<Overlay> self(this);
    QCoreApplication::sendPostedEvents(m_widget.window(), QEvent::UpdateRequest);
    if (!self || !m_window) {
        return;
    }
    m_soon.stop();
    const bool movesNeighbours = !isInCorner() && m_size != m_panel.size();
    fit();
    if (movesNeighbours && !FrameTimer::watching(m_widget).empty()) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        if (!self || !m_window) {
            return;
        }
        for (FrameTimer* frames : FrameTimer::watching(m_widget)) {
            frames->expectOwnPaint(m_widget.window()->rect());
        }
    }
    expectOwnPaint();
    m_widget.setAttribute(Qt::WA_OpaquePaintEvent, m_backdrop.covers(m_widget));
    const std::int64_t framesBefore = m_frames.frameCount();
    m_widget.repaint();
    if (!self) {
        return;
    }
    m_widget.setAttribute(Qt::WA_OpaquePaintEvent, false);
    if (m_frames.frameCount() != framesBefore) {
        // A request made during the window's last frame came along, and went round the panel.
        m_backdrop.forget();
        refreshSoon();
    }
}

void Overlay::paint(const QRegion& region) {
    if (m_isGrabbing) {
        return;
    }
    const Clock::time_point start = Clock::now();
    {
        QPainter painter(&m_widget);
        const bool isAlone = m_widget.testAttribute(Qt::WA_OpaquePaintEvent);
        if (isAlone) {
            m_backdrop.restore(painter, m_widget);
        } else {
            m_backdrop.keep(painter, m_widget, region);
        }
        if (const QImage* surface = windowSurface(painter, m_widget);
            m_screenshot && isAlone && surface != nullptr) {
            *m_screenshot =
                surface->copy({QPoint(), m_widget.window()->size() * m_widget.devicePixelRatioF()});
        }
        m_panel.paint(painter);
    }
    for (FrameTimer* frames : FrameTimer::watching(m_widget)) {
        frames->leaveOut(Clock::now() - start);
    }
}

// Copying what is already painted takes a moment, and runs none of the program's code.
QImage Overlay::screenshot() {
    const QPointer<Overlay> self(this);
    if (isInWindow() && !hasGpuWidgets(*m_window->window())) {
        m_screenshot.emplace();
    }
    refresh();
    if (self && m_screenshot && m_screenshot->isNull()) {
        refresh(); // The first may have been needed to learn the backdrop.
    }
    if (!self) {
        return {};
    }
    QImage picture = std::exchange(m_screenshot, std::nullopt).value_or(QImage());
    if (picture.isNull() && m_window) {
        m_isGrabbing = true;
        picture = m_window->window()->grab().toImage();
        if (self) {
            m_isGrabbing = false;
        }
    }
    return picture;
}

} // namespace framelens::hud
