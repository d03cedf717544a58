#pragma once

#include "framelens/core/capture.h"

#include <cstdint>
#include <string>
#include <vector>

// What a session folder tells of the app's work besides its frames and pictures, in session time.
namespace framelens {

/// Data that arrived in one go. Nothing of its address, headers or content is kept.
struct Download {
    TimeRange range;
    std::int64_t bytes = 0;

    auto operator<=>(const Download&) const = default;
};

struct Activity {
    /// Of a session without a capture. One with a capture keeps them all there.
    std::vector<Counter> counters;
    Series layoutNodes;              ///< The number of nodes in each layout dump.
    std::vector<Download> downloads; ///< Sorted.
    std::string trafficFormat;       ///< "har" or "pcap"; empty without a traffic file.
    Nanos trafficResolution{};       ///< How exact the downloads' times are.

    bool operator==(const Activity&) const = default;
};

} // namespace framelens
