#pragma once

#include "framelens/hud/readings.h"

#include <QWidget>

#include <chrono>
#include <cstddef>
#include <memory>
#include <vector>

namespace framelens::hud {

/// What a readout plots.
struct Trace {
    std::vector<std::chrono::nanoseconds> frames; ///< What each cost, oldest first.
    /// A frame is green within this, amber up to twice, and red beyond.
    std::chrono::nanoseconds budget{16'666'667};
    int capacity = 120; ///< Frames across the full width. Fewer keep to the right.
    /// `frames` are the times between frames: FRAME is then named INTERVAL, and DROP is left out.
    bool ofIntervals = false;
};

/// FRAME and MAX FPS of the newest `recent` frames, and P95 and DROP of all. The other readings
/// are left empty, as are these without frames.
Readings readingsOf(const Trace& trace, std::size_t recent, std::chrono::nanoseconds refreshPeriod);

/// The HUD's face for frames that were measured elsewhere. It times nothing, takes no focus and
/// sizes itself. A click collapses it, and a right-click switches to presented FPS.
class Readout : public QWidget {
    Q_OBJECT

public:
    static constexpr int uprightWidth = 140;

    explicit Readout(QWidget* parent = nullptr);
    ~Readout() override;

    const Trace& trace() const;
    void setTrace(Trace trace);

    /// An empty FRAME, P95 or DROP is a dash; the other rows are left out when empty. Without
    /// `maxFps`, the headline is `presentedFps`.
    const Readings& readings() const;
    void setReadings(const Readings& readings);

    bool isCollapsed() const;
    void setCollapsed(bool collapsed);

    /// Puts the rows beside the trace, in that width or at least 240 pixels. 0 is upright again.
    void setSpread(int width);

    /// What is shown, a row a line, such as "MAX FPS 60\nFRAME 4.2 ms\n...".
    QString text() const;

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace framelens::hud
