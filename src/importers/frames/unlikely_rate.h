#pragma once

#include "framelens/core/capture.h"

#include <algorithm>
#include <optional>
#include <string_view>

namespace framelens::importers {

/// "under 1" or "over 5,000", if the median frame rate is so and points to a wrong unit.
inline std::optional<std::string_view> unlikelyRateOf(const Stream& stream) {
    using namespace std::chrono_literals;
    const auto most = [&](auto test) {
        return 2 * std::ranges::count_if(stream.frameTimes, test) > std::ssize(stream.frameTimes);
    };
    if (most([](Nanos time) { return time > 1s; })) {
        return "under 1";
    }
    if (most([](Nanos time) { return time < 200us; })) {
        return "over 5,000";
    }
    return std::nullopt;
}

} // namespace framelens::importers
