#pragma once

#include "framelens/core/annotations.h"
#include "framelens/report/session_json.h"
#include "src/cli/output/json.h"
#include "src/cli/output/table.h"

#include <span>

namespace framelens::cli {

/// "1,500.0 ms"
std::string millisText(Nanos time);

/// A line that says how the video's time was rescaled; nothing if it was not.
std::string slowMotionText(const Scene& scene);

using report::sceneJson;

/// A table whose rows start with the caller's own cells and go on to describe a scene.
Table sceneTable(std::vector<Table::Column> leading);
std::vector<std::string> sceneRow(std::vector<std::string> leading, const Scene& scene);

/// A row for each, under its name.
Table scenesTable(std::span<const Scene> scenes);

} // namespace framelens::cli
