#pragma once

#include "framelens/core/error.h"

#include <filesystem>
#include <optional>

namespace framelens::importers {

/// FRAPS writes a run twice, as frame times and as rates. In a folder with both, the rates must
/// not count as a second run: this says so if `file` is they.
std::optional<Problem> whyRepeatsFrapsRun(const std::filesystem::path& file);

} // namespace framelens::importers
