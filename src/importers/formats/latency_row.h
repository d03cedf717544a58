#pragma once

#include "framelens/core/time.h"

#include <array>
#include <optional>
#include <string_view>

// The lines of `dumpsys SurfaceFlinger --latency`.
namespace framelens::importers {

inline constexpr std::size_t windowFrames = 64; ///< From Android 16, instead of the ring.

/// A line that holds only numbers. A pending or invalid fence reads as -1.
struct Numbers {
    std::array<Nanos, 3> values{};
    std::size_t count = 0;
    std::string_view rounded; ///< One that is written like 5.47E+14.

    bool isRow() const { return count == 3; }
    bool isPeriod() const {
        using namespace std::chrono_literals;
        return count == 1 && (values[0] == 0ns || (values[0] >= 1ms && values[0] <= 1s));
    }
};

/// None for a line that holds anything else, or over three numbers.
std::optional<Numbers> numbersIn(std::string_view line);

} // namespace framelens::importers
