#pragma once

#include "framelens/core/capture.h"

#include <vector>

// Makes one record of an app's runs, which follow each other on one clock.
namespace framelens::importers {

/// Adds the frames of a run that starts no earlier than `stream` ends. The time between is lost.
void appendRun(Stream& stream, const Stream& later);

/// Continues each counter that has the same name, and adds the others.
void appendCounters(std::vector<Counter>& counters, std::vector<Counter> later);

} // namespace framelens::importers
