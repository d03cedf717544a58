#include "ui/session/headline_figures.h"

#include "framelens/report/headline.h"
#include "ui/widgets/qt_text.h"

#include <algorithm>

namespace framelens::ui {

Figure toFigure(const report::Card& card) {
    constexpr std::array tones{Tone::Normal, Tone::Dim, Tone::Good, Tone::Warning, Tone::Bad};
    return {.title = toQt(card.title),
            .value = toQt(card.value),
            .unit = toQt(card.unit),
            .note = toQt(card.note),
            .noteTone = tones.at(static_cast<std::size_t>(card.noteTone)),
            .explanation = toQt(card.explanation)};
}

Figure figureOf(const metrics::MetricValues& values, metrics::Metric metric) {
    return toFigure(report::metricCard(values, metric));
}

std::array<Figure, 5> headlineFigures(const metrics::Measurement& measurement) {
    std::array<Figure, 5> figures;
    std::ranges::transform(report::headlineCards(measurement), figures.begin(), toFigure);
    return figures;
}

} // namespace framelens::ui
