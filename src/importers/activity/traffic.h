#pragma once

#include "framelens/core/activity.h"
#include "framelens/core/task.h"
#include "src/importers/faults.h"
#include "src/importers/text/sample.h"

#include <optional>

// Logs of network traffic. Only times and sizes leave these readers, in warnings too.
namespace framelens::importers {

/// In the file's own time, which is usually since 1970.
struct Traffic {
    std::vector<Download> downloads;
    std::optional<TimeRange> extent; ///< Of everything in the file, downloaded or not.
    Nanos resolution{};

    void cover(TimeRange range);
};

bool isHar(const Sample& sample);
Traffic readHar(Faults& faults, const Task& task);

/// A pcap or pcapng file.
bool isPacketCapture(const Sample& sample);
Traffic readPacketCapture(Faults& faults, const Task& task);

inline bool isTraffic(const Sample& sample) {
    return isPacketCapture(sample) || isHar(sample);
}

inline void Traffic::cover(TimeRange range) {
    const TimeRange known = extent.value_or(range);
    extent = {std::min(known.start, range.start), std::max(known.end, range.end)};
}

} // namespace framelens::importers
