#pragma once

#include "framelens/core/task.h"
#include "src/importers/faults.h"
#include "src/importers/text/sample.h"

#include <functional>
#include <string_view>

// A Perfetto trace as a run of packets. It has no magic number, only this shape.
namespace framelens::importers {

bool startsAsPerfettoTrace(const Sample& sample);

/// Gives each TracePacket of `faults.file()`, those inside compressed packets included. A packet
/// on which `visit` throws a protozero exception is counted as damaged. Warns of a cut-off tail.
void forEachPerfettoPacket(Faults& faults, const Task& task,
                           const std::function<void(std::string_view packet)>& visit);

} // namespace framelens::importers
