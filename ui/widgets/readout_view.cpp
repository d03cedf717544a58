#include "ui/widgets/readout_view.h"

#include "framelens/hud/readout.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>

namespace framelens::ui {
namespace {

QString explanationOf(const metrics::Readout& readout) {
    const QString frames =
        readout.ofDrawTimes
            ? QObject::tr("FRAME is the mean draw time of the last half second, and MAX FPS the "
                          "rate that it would allow. P95 and DROP, the share over one refresh "
                          "period, are of the last 120 frames. Right-click for presented FPS.")
            : QObject::tr("There are no draw times, so this is the time between frames: INTERVAL "
                          "is its mean over the last half second, and P95 is of the last 120 "
                          "frames. FPS is of the last second.");
    return plainTip(frames + QObject::tr(" GPU, CPU and MEM are means of 3 s. Click to fold."));
}

} // namespace

ReadoutView::ReadoutView(QWidget* parent) : QWidget(parent), m_readout(new hud::Readout) {
    m_readout->setObjectName("readout");
    m_readout->setAccessibleName(tr("Readout"));
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins({});
    box->setSizeConstraint(QLayout::SetFixedSize);
    box->addWidget(m_readout);
}

int ReadoutView::uprightWidth() {
    return hud::Readout::uprightWidth;
}

void ReadoutView::setSpread(int width) {
    m_readout->setSpread(width);
}

void ReadoutView::setReadout(const metrics::Readout& readout) {
    // A frame that is on time comes a little over one period after the last as often as under.
    m_readout->setTrace({.frames = readout.times,
                         .budget = readout.ofDrawTimes ? readout.period : readout.period * 3 / 2,
                         .capacity = static_cast<int>(metrics::readoutFrames),
                         .ofIntervals = !readout.ofDrawTimes});
    m_readout->setReadings({.maxFps = readout.maxFps,
                            .presentedFps = readout.presentedFps,
                            .frameMs = readout.meanMs,
                            .p95Ms = readout.p95Ms,
                            .dropPct = readout.dropPct,
                            .gpuPct = readout.gpuPct,
                            .cpuPct = readout.cpuPct,
                            .memoryMb = readout.memoryMb});
    setToolTip(explanationOf(readout));
}

} // namespace framelens::ui
