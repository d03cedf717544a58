#pragma once

#include "framelens/app/load.h"
#include "src/cli/output/json.h"

namespace framelens::cli {

/// Its name, frames, metrics, their resolutions, why others are missing, and its progress.
Json loadJson(const Session& session, const app::LoadSpan& span, const SceneLoad& load);
std::string loadText(const Session& session, const app::LoadSpan& span, const SceneLoad& load);

/// Of the saved loads, those that are current.
Json savedLoadsJson(const Session& session, std::span<const SceneLoad> saved);
std::string savedLoadsText(const Session& session, std::span<const SceneLoad> saved);

} // namespace framelens::cli
