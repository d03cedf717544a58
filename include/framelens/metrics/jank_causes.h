#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace framelens::metrics {

/// One of Android's reasons for a late frame, and how many frames it was given for.
struct JankCause {
    std::string_view key;  ///< Such as "app_deadline_missed".
    std::string_view text; ///< Such as "app missed its deadline".
    std::size_t frames = 0;

    bool operator==(const JankCause&) const = default;
};

/// Whether a mask of Stream::jankCauses names any cause.
constexpr bool hasJankCause(std::uint32_t mask) {
    return mask > 1;
}

/// The causes in some of Stream::jankCauses, the most frequent first.
std::vector<JankCause> jankCausesIn(std::span<const std::uint32_t> masks);

} // namespace framelens::metrics
