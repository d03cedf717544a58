#pragma once

#include "framelens/hud/readings.h"

#include <QString>
#include <QWidget>

#include <chrono>
#include <memory>

/// A live performance HUD for Qt Widgets. Call everything here on the GUI thread.
namespace framelens::hud {

enum class Placement {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
    Embedded, ///< An ordinary widget: add it to a layout, in this window or another.
};

/// Later releases may add members at the end.
struct Options {
    Placement placement = Placement::TopRight;
    int capacity = 120;                 ///< Frames kept for the trace, P95 and DROP.
    std::chrono::nanoseconds budget{0}; ///< Zero is one refresh period of the window's screen.
    bool resources = true;              ///< CPU, MEM and GPU.
    std::chrono::milliseconds resourceInterval{500};
};

class Hud;

/// Puts a HUD on the window that holds `window`, which owns it. If that window has one already,
/// it is returned as it is. Null gives null.
Hud* attach(QWidget* window, const Options& options = {});

/// Times one window's painting. While it or that window is hidden it measures nothing, and runs no
/// timer and no thread. Deleting it detaches it.
class Hud final : public QWidget {
    Q_OBJECT

public:
    ~Hud() override;

    /// As they apply: a value out of range becomes the nearest one within it.
    Options options() const;
    void setOptions(const Options& options);

    /// The digits, which change twice a second. They keep their last values while it is hidden.
    Readings readings() const;

    /// What is shown, a row a line, such as "MAX FPS 60\nFRAME 4.2 ms\n...".
    QString text() const;

    bool isCollapsed() const;
    void setCollapsed(bool collapsed);

    /// Whether the headline is presented FPS and not MAX FPS, as after a right-click.
    bool showsPresentedFps() const;
    void setShowsPresentedFps(bool presented);

    /// Records frames, counters and a screenshot a second into a new or empty folder, which
    /// FrameLens opens. False if it cannot, or is recording already; see `recordingError`.
    bool startRecording(const QString& folder);
    /// Returns once everything is written. Deleting the HUD or its window also stops it.
    void stopRecording();
    bool isRecording() const;
    /// Why the last recording did not start, or ended early. Empty if nothing went wrong.
    QString recordingError() const;

    QSize sizeHint() const override;

Q_SIGNALS:
    /// A recording has ended by itself, because it could not be written. After `startRecording`
    /// and `stopRecording`, ask `recordingError`.
    void recordingFailed(const QString& reason);

protected:
    bool event(QEvent* event) override;

private:
    friend Hud* attach(QWidget* window, const Options& options);
    Hud(QWidget& window, const Options& options);

    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace framelens::hud
