#pragma once

#include "framelens/app/sides.h"
#include "src/cli/command.h"

#include <span>
#include <string>
#include <vector>

// For commands that take sides: files, folders of runs, bundles, ids or library queries.
namespace framelens::cli {

/// The options that say how sides that are files are measured.
Parameters sideParameters();

/// Reads and names a side for each text, and prints their warnings. Throws Error.
std::vector<app::Side> readSides(const Invocation& call, std::span<const std::string> texts,
                                 const Task& task);

/// Each session once, and every warning.
app::Side mergedSides(const std::vector<app::Side>& sides);

} // namespace framelens::cli
