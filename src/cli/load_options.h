#pragma once

#include "framelens/app/score.h"
#include "src/cli/command.h"

#include <memory>
#include <span>

// For commands whose sides have load metrics and scores.
namespace framelens::cli {

Parameter populationParameter();
Parameter noLoadParameter();

/// Empty for the library's default one. Throws Error.
std::string populationNameOf(const Arguments& arguments);

/// Measures the sides' loads unless --no-load is given, and prints what could not be measured.
/// With `scores`, returns the population in which it scored them; null if there is no library or
/// no load. Throws Error.
std::shared_ptr<const app::Population> loadSides(const Invocation& call, std::span<app::Side> sides,
                                                 bool scores, const Task& task);

} // namespace framelens::cli
