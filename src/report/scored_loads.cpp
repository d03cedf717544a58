#include "src/report/scored_loads.h"

#include "framelens/core/text.h"
#include "framelens/metrics/load_quantities.h"
#include "src/report/words.h"

#include <algorithm>

namespace framelens::report {

std::optional<double> valueIn(const SummaryMetrics& values, std::string_view key) {
    const auto found = values.find(key);
    return found != values.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<double> ScoredLoad::valueOf(std::string_view key) const {
    if (key == metrics::performanceScoreKey) {
        return score ? score->performance : std::nullopt;
    }
    if (key == metrics::partialScoreKey) {
        return score ? score->partial : std::nullopt;
    }
    return valueIn(load->metrics, key);
}

std::vector<ScoredLoad> scoredLoadsOf(const SessionRecord& record,
                                      const app::Population* population) {
    std::vector<ScoredLoad> loads;
    const std::vector<Scene>& scenes = record.annotations.scenes;
    for (const app::LoadSpan& span : app::loadSpansOf(record)) {
        const auto found = std::ranges::find(scenes, span.name, &Scene::name);
        const Scene* scene = found != scenes.end() ? &*found : nullptr;
        const SceneLoad* load = app::currentLoad(record.loads, record.annotations, span);
        if (load == nullptr ||
            (scene != nullptr && (scene->status == SceneStatus::Excluded || scene->needsCheck()))) {
            continue;
        }
        loads.push_back({span.name, scene, load});
        if (population != nullptr) {
            loads.back().score = app::scoreOf(load->metrics, *population);
        }
    }
    return loads;
}

std::string scoreRemark(const ScoredLoad& load, const app::Population* population) {
    if (!load.score || population == nullptr) {
        return "A score needs a library, whose runs or pinned population it is measured against.";
    }
    return joined(
        {"The population is " + app::populationText(*population) + ".", load.score->whyNone}, " ");
}

} // namespace framelens::report
