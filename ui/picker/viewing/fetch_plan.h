#pragma once

#include "framelens/core/video.h"

#include <functional>
#include <optional>
#include <set>

// Which frames to decode next, and which to let go, so that a step finds its frame waiting.
namespace framelens::ui {

/// How the user came to the current frame.
enum class Travel { Jump, Forwards, Backwards, Playing };

struct FrameDemand {
    FrameNumber current = 0;
    Travel travel = Travel::Jump;
    std::vector<FrameNumber> pinned; ///< Also on show, wherever they are.
    FrameNumber frameCount = 0;
    int capacity = 0; ///< How many frames may be held. With none, nothing is fetched ahead.
};

/// The first frame that the decoder would decode on its way to the given one.
using WayInto = std::function<FrameNumber(FrameNumber)>;

/// None when all is ready. A decoder only runs forwards, so what lies behind the current frame is
/// fetched in long rising runs, each begun well before the user gets there.
std::optional<FrameNumber> nextToFetch(const FrameDemand& demand, const std::set<FrameNumber>& held,
                                       const WayInto& wayInto);

/// The held frames beyond the capacity, of those that are least likely to be shown.
std::vector<FrameNumber> surplus(const FrameDemand& demand, const std::set<FrameNumber>& held);

} // namespace framelens::ui
