#pragma once

#include "src/importers/text/sample.h"

namespace framelens::importers {

/// Whether it is one of GameBench's answers about a session other than its frame rates.
bool isGameBenchPart(const Sample& sample);

} // namespace framelens::importers
