#pragma once

#include "framelens/core/capture.h"
#include "src/importers/frames/poll_log.h"

#include <string>
#include <vector>

namespace framelens::importers {

struct TimedWindow {
    Stream stream;
    std::string clockUsed; ///< Says, for a fact, which column the frames end at.
};

/// Times a window's frames by when they were shown if the device says so for nearly all of
/// them, and otherwise by when they were completed. The two are never mixed: they lie a refresh
/// or two apart, which would show as a false long or short frame. A frame's id is its
/// IntendedVsync.
TimedWindow timeWindow(std::string name, std::vector<PolledFrame> frames, const Faults& faults);

} // namespace framelens::importers
