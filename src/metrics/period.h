#pragma once

#include "framelens/core/time.h"

#include <cstdint>

namespace framelens::metrics {

/// Counts refresh periods in a length of time, in integers.
///
/// A period in whole nanoseconds is up to half of one away from the truth, which would put 25 ms
/// beyond three periods of 120 Hz and short of one and a half of 60 Hz. Each boundary is therefore
/// tested with the end of that margin that gives what exact fractions would.
class Period {
public:
    /// Rates from 1 Hz to 10 kHz. With times capped at a day, no product here overflows.
    static constexpr Nanos shortest = std::chrono::microseconds{100};
    static constexpr Nanos longest = std::chrono::seconds{1};

    explicit constexpr Period(Nanos length)
        : m_low(2 * length.count() - 1), m_high(2 * length.count() + 1) {}

    /// max(1, ceil(time / period)).
    constexpr std::int64_t countUp(Nanos time) const {
        const std::int64_t halves = halvesIn(time);
        return halves <= m_high ? 1 : (halves + m_high - 1) / m_high;
    }

    /// max(1, round(time / period)), with a half rounded up.
    constexpr std::int64_t countNearest(Nanos time) const {
        const std::int64_t quarters = 2 * halvesIn(time);
        return quarters < 3 * m_low ? 1 : (quarters + m_low) / (2 * m_low);
    }

    /// Whether `time` is within 0.75 period of `count` periods, bounds included.
    constexpr bool isNear(Nanos time, std::int64_t count) const {
        const std::int64_t eighths = 4 * halvesIn(time);
        return (4 * count - 3) * m_low <= eighths && eighths <= (4 * count + 3) * m_high;
    }

private:
    static constexpr std::int64_t halvesIn(Nanos time) {
        return 2 * std::min<Nanos>(time, std::chrono::days{1}).count();
    }

    std::int64_t m_low; ///< In half nanoseconds, like m_high.
    std::int64_t m_high;
};

} // namespace framelens::metrics
