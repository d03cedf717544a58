#pragma once

#include "framelens/core/task.h"
#include "src/importers/text/sample.h"

#include <filesystem>
#include <vector>

namespace framelens::importers {

/// Whether it is one of GameBench's answers about a session other than its frame rates.
bool isGameBenchPart(const Sample& sample);

/// The files beside `capture` that reading it uses. None unless it is GameBench's frame rates.
std::vector<std::filesystem::path> gameBenchPartsOf(const std::filesystem::path& capture,
                                                    const Task& task);

} // namespace framelens::importers
