#pragma once

#include "framelens/app/score.h"
#include "framelens/report/json.h"

// Scripts rely on these keys: add to them, but never rename one.
namespace framelens::report {

/// null for none.
Json populationJson(const app::Population* population);

/// Both scores, the five parts and why there is no Performance Score.
Json breakdownJson(const app::Score& score);

Json rankingJson(const app::Ranking& ranking);

/// Its name, frames, metrics, their resolutions, why others are missing, its score and progress.
Json loadJson(const Session& session, const app::LoadSpan& span, const SceneLoad& load,
              const std::optional<app::Score>& score);

/// The loads of a session's scenes that count. `population` may be null.
Json scoredLoadsJson(const Session& session, const SessionRecord& record,
                     const app::Population* population);

} // namespace framelens::report
