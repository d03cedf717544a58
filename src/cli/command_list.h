#pragma once

#include "src/cli/command.h"

namespace framelens::cli {

/// In the order of the help.
const std::vector<Command>& commands();

/// Its own, and those that every command takes but --help.
Parameters parametersOf(const Command& command);

} // namespace framelens::cli
