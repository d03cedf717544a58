#pragma once

#include "framelens/app/sides.h"
#include "src/cli/output/console.h"

// A stored recording without scenes gives no response time and no load, which is easily missed.
namespace framelens::cli {

/// Says how to find their scenes. A picture that never rests, as a game's, is expected to have
/// none.
void warnOfUntimed(Console& console, std::span<const SessionSummary> sessions);
void warnOfUntimed(Console& console, std::span<const app::Side> sides);

} // namespace framelens::cli
