#pragma once

#include "framelens/core/session.h"

// Picks the inputs of the load metrics out of a session.
namespace framelens::app {

/// Empty without dumps.
const Series& layoutNodesOf(const Session& session);

/// Empty without a counter of CPU load.
const Series& cpuLoadOf(const Session& session);

struct Arrivals {
    std::vector<Download> downloads;
    /// None if they are the intervals of a counter, each of which is as exact as it is long.
    std::optional<Nanos> resolution;
};

/// From the traffic file, else from a counter of received bytes; none with neither.
std::optional<Arrivals> arrivalsOf(const Session& session);

/// Bytes a second, each value holding until the next. The last is 0.
Series ratesOf(const Arrivals& arrivals);

} // namespace framelens::app
