#pragma once

#include "src/cli/command.h"

// The launch mode of `record`.
namespace framelens::cli {

Parameters launchParameters();

/// Throws Error if options of the two modes are mixed.
bool asksForLaunches(const Arguments& arguments);

Status recordLaunches(const Invocation& call);

} // namespace framelens::cli
