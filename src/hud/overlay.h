#pragma once

#include "framelens/hud/hud.h"
#include "src/hud/backdrop.h"
#include "src/hud/frame_timer.h"
#include "src/hud/panel.h"

#include <QTimer>

namespace framelens::hud {

/// Places and paints a panel on a widget, in such a way that the window's frames do not show it.
class Overlay : public QObject {
public:
    Overlay(QWidget& widget, const Panel& panel, FrameTimer& frames);

    void place(QWidget& window, Placement placement);
    /// Call when the widget is shown, and when it is hidden.
    void start(QWidget& window);
    void stop();

    void paint(const QRegion& region);
    /// Shows a change of the panel. It paints at once, so no paint event may be under way.
    void refresh();
    /// Refreshes from the event loop.
    void refreshSoon(std::chrono::milliseconds within = std::chrono::milliseconds{100});

    /// A picture of the window without the panel. It also refreshes.
    QImage screenshot();

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    bool isInCorner() const { return m_placement != Placement::Embedded; }
    bool isInWindow() const { return m_window && m_widget.window() == m_window->window(); }
    QRect wantedGeometry() const;
    bool isCovered() const;
    void expectOwnPaint();
    void fit();

    QWidget& m_widget;
    const Panel& m_panel;
    FrameTimer& m_frames;
    QPointer<QWidget> m_window; ///< Null while stopped.
    Placement m_placement = Placement::Embedded;
    QSize m_size;
    QTimer m_soon;
    Backdrop m_backdrop;
    bool m_isGrabbing = false;
    std::optional<QImage> m_screenshot; ///< Holds a null picture while one is wanted.
};

} // namespace framelens::hud
