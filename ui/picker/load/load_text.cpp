#include "ui/picker/load/load_text.h"

#include "framelens/core/text.h"
#include "ui/picker/load/load_state.h"
#include "ui/picker/picker_text.h"
#include "ui/widgets/qt_text.h"

#include <algorithm>

namespace framelens::ui {

using namespace metrics;

const Quantity& loadQuantity(std::string_view key) {
    return *std::ranges::find(loadQuantities(), key, &Quantity::key);
}

std::optional<double> figureIn(const SummaryMetrics& figures, std::string_view key) {
    const auto found = figures.find(key);
    return found == figures.end() ? std::nullopt : std::optional(found->second);
}

QString loadMillis(double millis) {
    return QObject::tr("%1 ms").arg(toQt(numberText(millis)));
}

QString resolutionOf(const SceneLoad& load, std::string_view key) {
    const std::optional<double> millis = figureIn(load.resolutions, key);
    return millis ? "± " + millisNumber(fromMillis(*millis)) : QString();
}

QString rateText(double bytesPerSecond) {
    const auto in = [bytesPerSecond](double unit, const char* name) {
        const double value = bytesPerSecond / unit;
        return toQt(numberText(value, unit > 1 && value < 9.95 ? 1 : 0)) + ' ' + name;
    };
    return bytesPerSecond >= 999.5e6   ? in(1e9, "GB/s")
           : bytesPerSecond >= 999.5e3 ? in(1e6, "MB/s")
           : bytesPerSecond >= 999.5   ? in(1e3, "kB/s")
                                       : in(1, "B/s");
}

QString explainMetric(const Session& session, const SceneLoad& load, std::string_view key) {
    const Quantity& quantity = loadQuantity(key);
    const std::optional<double> value = figureIn(load.metrics, key);
    QStringList lines{toQt(quantity.label) + ": " +
                          (value ? loadMillis(*value) : QObject::tr("not measured")),
                      toQt(quantity.explanation)};
    if (!value) {
        lines << toQt(app::whyLoadLacks(session, key));
    } else if (const std::optional<double> step = figureIn(load.resolutions, key)) {
        lines << QObject::tr("Its resolution is %1: its source can tell no finer.")
                     .arg(millisText(fromMillis(*step)));
    }
    return lines.join('\n');
}

QString loadHeadline(const SceneLoad& load) {
    QStringList parts;
    for (const std::string_view key : {firstPaintKey, speedIndexKey}) {
        if (const std::optional<double> value = figureIn(load.metrics, key)) {
            parts << toQt(loadQuantity(key).label) + ' ' + loadMillis(*value);
        }
    }
    return dotted(parts);
}

QString whyNoLoad(const LoadState& state) {
    if (!state.span()) {
        return QObject::tr("Mark a scene with I and O, or select one, to see how it loads.");
    }
    if (!state.failure().isEmpty()) {
        return QObject::tr("The load was not measured. %1").arg(state.failure());
    }
    return QObject::tr("Measuring the load · %1%").arg(static_cast<int>(100 * state.progress()));
}

std::vector<Milestone> milestonesOf(const SceneLoad& load) {
    std::vector<Milestone> all;
    const std::optional<double> rendered = figureIn(load.metrics, renderCompleteKey);
    const std::optional<double> rendering = figureIn(load.metrics, renderAfterDownloadKey);
    if (rendered && rendering) {
        all.push_back(
            {.name = QObject::tr("Last download"), .time = fromMillis(*rendered - *rendering)});
    }
    for (const std::string_view key : {firstPaintKey, visuallyCompleteKey, lastChangeKey,
                                       renderCompleteKey, layoutLoadKey, cpuStableKey}) {
        if (const std::optional<double> value = figureIn(load.metrics, key)) {
            const double band =
                key == layoutLoadKey ? figureIn(load.resolutions, key).value_or(0) : 0;
            all.push_back(
                {key, toQt(loadQuantity(key).label), fromMillis(*value), fromMillis(band)});
        }
    }
    std::ranges::stable_sort(all, {}, &Milestone::time);
    return all;
}

} // namespace framelens::ui
