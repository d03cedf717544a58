#pragma once

#include "framelens/app/load.h"

namespace framelens::cli {

std::string loadText(const Session& session, const app::LoadSpan& span, const SceneLoad& load);

/// Of the saved loads, those that are current.
std::string savedLoadsText(const Session& session, std::span<const SceneLoad> saved);

} // namespace framelens::cli
