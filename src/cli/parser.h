#pragma once

#include "src/cli/command.h"

#include <span>
#include <string>

// The only user of CLI11, which is slow to compile.
namespace framelens::cli {

/// `words` are without the command's name. If they ask for help, the result has only "--help".
/// Throws Error.
Arguments parseArguments(const Command& command, std::span<const std::string> words);

std::string helpText(const Command& command);

} // namespace framelens::cli
