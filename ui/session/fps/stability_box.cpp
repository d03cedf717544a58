#include "ui/session/fps/stability_box.h"

#include "framelens/core/text.h"
#include "framelens/metrics/measurement.h"
#include "ui/charts/histogram.h"
#include "ui/widgets/chart_export.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>

namespace framelens::ui {

StabilityBox::StabilityBox() : m_chart(new Histogram), m_caption(caption()) {
    m_chart->setObjectName("stabilityChart");
    m_chart->setAccessibleName(tr("FPS stability chart"));
    offerChartExport(*m_chart, tr("FPS stability"));
    m_caption->setObjectName("stabilityCaption");
    m_caption->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_caption->setToolTip(
        plainTip(tr("The share of seconds at each frame rate. The shaded band is within 20% of the "
                    "median. A cap on the frame rate shows as a cliff.")));
    addTitle(tr("FPS stability"))->addWidget(m_caption, 1);
    body()->addWidget(m_chart, 1);
    connect(m_chart, &Histogram::hoverChanged, this, &StabilityBox::showCaption);
}

void StabilityBox::setMeasurement(const metrics::Measurement& measurement) {
    const bool hasSamples =
        std::ranges::any_of(measurement.fpsShares, [](double share) { return share > 0; });
    m_shares = hasSamples ? measurement.fpsShares : std::vector<double>{};
    const auto& band = measurement.stableBand;
    m_chart->setShares(m_shares,
                       band ? std::optional(std::pair(band->low, band->high)) : std::nullopt);
    showCaption();
}

void StabilityBox::showCaption() {
    const std::optional<int> fps = m_chart->hovered();
    m_caption->setTone(fps ? Tone::Normal : Tone::Dim);
    if (fps) {
        m_caption->setText(
            tr("%1 fps · %2% of the time")
                .arg(toQt(numberText(*fps)), toQt(numberText(100 * m_shares.at(*fps), 1))));
    } else {
        m_caption->setText(m_shares.empty() ? tr("no second was measured")
                                            : tr("share of time at each frame rate"));
    }
}

} // namespace framelens::ui
