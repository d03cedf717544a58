#include "src/hud/frame_timer.h"

#include <QCoreApplication>
#include <QPaintEvent>
#include <QWindow>

#include <numeric>
#include <utility>

namespace framelens::hud {
namespace {

std::vector<FrameTimer*>& runningTimers() {
    static auto* const timers = new std::vector<FrameTimer*>; // Outlives a static window.
    return *timers;
}

} // namespace

FrameTimer::FrameTimer(QWidget& window, std::function<void(const Frame&)> onFrame)
    : m_window(&window), m_onFrame(std::move(onFrame)) {}

FrameTimer::~FrameTimer() {
    std::erase(runningTimers(), this);
}

std::vector<FrameTimer*> FrameTimer::watching(const QWidget& widget) {
    std::vector<FrameTimer*> timers = runningTimers();
    std::erase_if(timers, [&](const FrameTimer* timer) {
        return !timer->m_window || timer->m_window->window() != widget.window();
    });
    return timers;
}

void FrameTimer::start() {
    runningTimers().push_back(this);
    QCoreApplication::instance()->installEventFilter(this);
}

void FrameTimer::stop() {
    std::erase(runningTimers(), this);
    if (auto* application = QCoreApplication::instance()) {
        application->removeEventFilter(this);
    }
    m_ownArea = {};
}

void FrameTimer::expectOwnPaint(const QRect& area) {
    m_ownArea += area;
}

bool FrameTimer::eventFilter(QObject* target, QEvent* event) {
    if (!m_window) {
        return false;
    }
    if (!m_isTiming) {
        const bool isOurs = mayPaint(*target, *event);
        if (isOurs) {
            deliverTimed(*target, *event);
        }
        return isOurs;
    }
    if (event->type() == QEvent::Paint && target->isWidgetType()) {
        const auto* widget = static_cast<QWidget*>(target);
        if (const QWidget* window = m_window->window(); widget->window() == window) {
            const QRegion& region = static_cast<QPaintEvent*>(event)->region();
            m_painted.push_back(region.translated(widget->mapTo(window, QPoint())));
        }
    }
    return false;
}

bool FrameTimer::mayPaint(QObject& target, const QEvent& event) const {
    const QEvent::Type type = event.type();
    if (target.isWidgetType()) {
        return type == QEvent::UpdateRequest &&
               static_cast<QWidget&>(target).window() == m_window->window();
    }
    if (target.isWindowType() && (type == QEvent::UpdateRequest || type == QEvent::Expose ||
                                  type == QEvent::Resize || type == QEvent::Paint)) {
        const QWindow* ours = m_window->window()->windowHandle();
        const auto* window = static_cast<QWindow*>(&target);
        return ours != nullptr &&
               (ours == window || ours->isAncestorOf(window, QWindow::ExcludeTransients));
    }
    return false;
}

// A filter is not told when an event has been handled, so it delivers the event itself. This one
// is the application's, so the target and its own filters still see the event once.
void FrameTimer::deliverTimed(QObject& target, QEvent& event) {
    const QPointer<FrameTimer> self(this);
    m_painted.clear();
    m_leftOut = {};
    m_isTiming = true;
    const Clock::time_point start = Clock::now();
    QCoreApplication::instance()->notify(&target, &event);
    const Clock::time_point end = Clock::now();
    if (!self) {
        return;
    }
    m_isTiming = false;
    if (m_painted.empty()) {
        return;
    }
    QRegion painted;
    for (const QRegion& region : m_painted) {
        painted += region;
    }
    if (!(painted - std::exchange(m_ownArea, {})).isEmpty()) {
        ++m_frameCount;
        m_onFrame(
            {.end = end, .drawTime = end - start - m_leftOut, .requests = separateAreas(painted)});
    }
}

int separateAreas(const QRegion& region) {
    const std::vector<QRect> rects(region.begin(), region.end()); // Sorted from the top.
    std::vector<std::size_t> joinedTo(rects.size());
    std::iota(joinedTo.begin(), joinedTo.end(), 0);
    const auto areaOf = [&](std::size_t index) {
        while (joinedTo[index] != index) {
            index = joinedTo[index] = joinedTo[joinedTo[index]];
        }
        return index;
    };
    int areas = region.rectCount();
    for (std::size_t upper = 0; upper < rects.size(); ++upper) {
        const QRect reach = rects[upper].adjusted(0, 0, 0, 1);
        for (std::size_t lower = upper + 1;
             lower < rects.size() && rects[lower].top() <= reach.bottom(); ++lower) {
            if (reach.intersects(rects[lower]) && areaOf(upper) != areaOf(lower)) {
                const std::size_t area = areaOf(upper);
                joinedTo[areaOf(lower)] = area;
                --areas;
            }
        }
    }
    return areas;
}

} // namespace framelens::hud
