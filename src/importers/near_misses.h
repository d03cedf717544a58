#pragma once

#include "framelens/core/error.h"
#include "src/importers/text/sample.h"

#include <filesystem>

namespace framelens::importers {

/// Says what a file that no importer recognises is instead, as far as that can be told.
Problem whyNoCapture(const std::filesystem::path& file, const Sample& sample);

/// Whether a file that is no capture is of a kind that tools write beside one.
bool accompaniesRun(const Sample& sample);

/// Whether a file that no importer recognises is a table of no known kind.
bool mayBeMapped(const Sample& sample);

} // namespace framelens::importers
