#pragma once

#include <string>

// What an installation gives to man and to the shells, made from the commands' own definitions.
namespace framelens::cli {

/// framelens(1), in roff.
std::string manPage();

std::string bashCompletion();
std::string zshCompletion();

} // namespace framelens::cli
