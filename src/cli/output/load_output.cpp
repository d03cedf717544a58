#include "src/cli/output/load_output.h"

#include "framelens/app/load_activity.h"
#include "framelens/app/side_loads.h"
#include "framelens/core/text.h"
#include "framelens/metrics/load_quantities.h"
#include "src/cli/output/printable.h"
#include "src/cli/output/scene_output.h"

#include <fmt/core.h>

namespace framelens::cli {
namespace {

using metrics::Quantity;

std::optional<double> valueOf(const SummaryMetrics& values, std::string_view key) {
    const auto found = values.find(key);
    return found == values.end() ? std::nullopt : std::optional(found->second);
}

std::string wholeMillis(std::optional<double> millis) {
    return millis ? numberText(*millis) + " ms" : "–";
}

/// The moments at which the percentage moves, thinned to fit a few lines.
std::string progressText(const SceneLoad& load) {
    constexpr std::size_t mostSteps = 10;
    std::vector<ProgressStep> steps;
    std::ranges::unique_copy(load.progress, std::back_inserter(steps), {}, &ProgressStep::percent);
    const std::size_t shown = std::min(steps.size(), mostSteps);
    Table table({{"", Table::Right}, {"", Table::Right}, {""}});
    for (std::size_t i = 0; i < shown; ++i) {
        const ProgressStep& step =
            steps[i * (steps.size() - 1) / std::max<std::size_t>(shown - 1, 1)];
        table.addRow({wholeMillis(toMillis(step.time)), fmt::format("{}%", step.percent),
                      std::string(step.percent / 5, '#')});
    }
    const std::string thinned =
        shown < steps.size() ? fmt::format(" ({} of {} steps)", shown, steps.size()) : "";
    return "\nVisual progress" + thinned + "\n" + table.text("  ");
}

using SavedLoad = std::pair<app::LoadSpan, const SceneLoad*>;

std::vector<SavedLoad> currentLoads(const Session& session, std::span<const SceneLoad> saved) {
    std::vector<SavedLoad> loads;
    for (const app::LoadSpan& span : app::loadSpansOf(session)) {
        if (const SceneLoad* load = app::currentLoad(saved, session.annotations, span)) {
            loads.emplace_back(span, load);
        }
    }
    return loads;
}

} // namespace

std::string loadText(const Session& session, const app::LoadSpan& span, const SceneLoad& load) {
    Table table({{"Metric"}, {"Value", Table::Right}, {"Resolution", Table::Right}, {"Why not"}});
    for (const Quantity& quantity : metrics::loadQuantities()) {
        if (!app::isScore(quantity)) {
            const std::optional<double> value = valueOf(load.metrics, quantity.key);
            table.addRow({quantity.label, wholeMillis(value),
                          value ? wholeMillis(valueOf(load.resolutions, quantity.key)) : "",
                          value ? "" : app::whyLoadLacks(session, quantity.key)});
        }
    }
    return fmt::format("{}: {} {} to {}, {}\n\n", span.name.empty() ? "Load" : printable(span.name),
                       session.video ? "frames" : "screenshots", span.startFrame, span.endFrame,
                       millisText(app::loadRangeOf(session, span).length())) +
           table.text() + progressText(load);
}

std::string savedLoadsText(const Session& session, std::span<const SceneLoad> saved) {
    Table table({{"Scene"},
                 {"First paint", Table::Right},
                 {"Speed Index", Table::Right},
                 {"Visually complete", Table::Right}});
    for (const auto& [span, load] : currentLoads(session, saved)) {
        table.addRow({span.name, wholeMillis(valueOf(load->metrics, metrics::firstPaintKey)),
                      wholeMillis(valueOf(load->metrics, metrics::speedIndexKey)),
                      wholeMillis(valueOf(load->metrics, metrics::visuallyCompleteKey))});
    }
    return table.empty() ? "" : "\nLoads\n" + table.text("  ");
}

} // namespace framelens::cli
