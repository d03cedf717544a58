#include "framelens/report/score_json.h"

#include "framelens/app/load_activity.h"
#include "framelens/app/side_loads.h"
#include "framelens/metrics/load_quantities.h"
#include "src/report/scored_loads.h"

namespace framelens::report {
namespace {

Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json partJson(const app::ScorePart& part) {
    return Json::object({{"metric", part.key},
                         {"weight", part.weight},
                         {"value", part.value},
                         {"points", part.points},
                         {"why_no_points", textOrNull(part.whyNoPoints)}});
}

Json standingJson(const app::Standing& standing) {
    const auto idJson = [](SessionId id) { return static_cast<std::int64_t>(id); };
    Json json = breakdownJson(standing.score);
    json.add({{"rank", standing.rank},
              {"app", standing.app},
              {"version", standing.version},
              {"device", standing.device},
              {"scenario", standing.scenario},
              {"scene", standing.scene},
              {"runs", standing.runs},
              {"runs_left_out", standing.runsLeftOut},
              {"sessions", Json::array(standing.sessions, idJson)}});
    return json;
}

Json stepJson(const ProgressStep& step) {
    return Json::object(
        {{"ms", toMillis(step.time)}, {"pct", step.percent}, {"frame", step.frame}});
}

} // namespace

Json populationJson(const app::Population* population) {
    if (population == nullptr) {
        return {};
    }
    Json counts = Json::object();
    for (const app::ScorePart& part : app::scoreOf({}, *population).parts) {
        const auto found = population->values.find(part.key);
        counts.add({{part.key, found != population->values.end() ? found->second.size() : 0}});
    }
    return Json::object({{"name", population->name},
                         {"pinned_at", textOrNull(population->pinnedAt)},
                         {"runs", population->runs},
                         {"runs_by_part", std::move(counts)},
                         {"warnings", Json::array(population->warnings, &Problem::text)}});
}

Json breakdownJson(const app::Score& score) {
    return Json::object({{"performance_score", score.performance},
                         {"partial_score", score.partial},
                         {"scored_parts", Json::array(app::scoredParts(score))},
                         {"why_no_score", textOrNull(score.whyNone)},
                         {"parts", Json::array(score.parts, partJson)}});
}

Json rankingJson(const app::Ranking& ranking) {
    return Json::object({{"population", populationJson(&ranking.population)},
                         {"ranked_parts", Json::array(ranking.parts)},
                         {"ranking", Json::array(ranking.standings, standingJson)},
                         {"warnings", Json::array(ranking.warnings, &Problem::text)}});
}

Json loadJson(const Session& session, const app::LoadSpan& span, const SceneLoad& load,
              const std::optional<app::Score>& score) {
    const ScoredLoad scored{.load = &load, .score = score};
    Json values = Json::object();
    Json resolutions = Json::object();
    Json missing = Json::object();
    for (const metrics::Quantity& quantity : metrics::loadQuantities()) {
        values.add({{quantity.key, scored.valueOf(quantity.key)}});
        if (!app::isScore(quantity)) {
            resolutions.add({{quantity.key, valueIn(load.resolutions, quantity.key)}});
            if (!scored.valueOf(quantity.key)) {
                missing.add({{quantity.key, app::whyLoadLacks(session, quantity.key)}});
            }
        }
    }
    return Json::object({{"name", textOrNull(span.name)},
                         {"start_frame", span.startFrame},
                         {"end_frame", span.endFrame},
                         {"length_ms", toMillis(app::loadRangeOf(session, span).length())},
                         {"metrics", std::move(values)},
                         {"resolutions_ms", std::move(resolutions)},
                         {"missing", std::move(missing)},
                         {"score", score ? breakdownJson(*score) : Json()},
                         {"progress", Json::array(load.progress, stepJson)},
                         {"warnings", Json::array(load.warnings)}});
}

Json scoredLoadsJson(const Session& session, const SessionRecord& record,
                     const app::Population* population) {
    return Json::array(scoredLoadsOf(record, population), [&](const ScoredLoad& each) {
        return loadJson(session, {each.name, each.load->startFrame, each.load->endFrame},
                        *each.load, each.score);
    });
}

} // namespace framelens::report
