#pragma once

#include "src/hud/frame.h"

#include <QObject>
#include <QPointer>
#include <QRegion>
#include <QWidget>

#include <cstdint>
#include <functional>
#include <vector>

namespace framelens::hud {

/// Times a window's painting. Qt paints, and flushes to the screen, while it delivers an update
/// request, an exposure or a resize. One of those in which a widget was painted is a frame.
class FrameTimer : public QObject {
public:
    FrameTimer(QWidget& window, std::function<void(const Frame&)> onFrame);
    ~FrameTimer() override;

    /// Those that are running for the window that holds `widget`.
    static std::vector<FrameTimer*> watching(const QWidget& widget);

    void start();
    void stop();

    /// The next painting is no frame if it stays within `area`, in the window's coordinates.
    void expectOwnPaint(const QRect& area);
    /// Takes time off the frame that is being painted.
    void leaveOut(Nanos time) { m_leftOut += time; }

    std::int64_t frameCount() const { return m_frameCount; }

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    bool mayPaint(QObject& target, const QEvent& event) const;
    void deliverTimed(QObject& target, QEvent& event);

    QPointer<QWidget> m_window;
    std::function<void(const Frame&)> m_onFrame;
    bool m_isTiming = false;
    std::int64_t m_frameCount = 0;
    Nanos m_leftOut{0};
    QRegion m_ownArea;
    std::vector<QRegion> m_painted;
};

/// How many parts of `region` do not touch each other. Qt merges repaint requests before anyone
/// can see them, so this is what is left to count.
int separateAreas(const QRegion& region);

} // namespace framelens::hud
