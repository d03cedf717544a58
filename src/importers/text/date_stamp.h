#pragma once

#include "framelens/core/time.h"

#include <optional>
#include <string_view>

namespace framelens::importers {

/// The first date and time of day in `text`, year first, as time since 1970 with no time zone:
/// 20260131-093000, 2026-01-31T09:30:00.250 or "2026-01-31 at 9.30.00 PM".
std::optional<Nanos> findDateStamp(std::string_view text);

struct ZonedTime {
    Nanos utc{};               ///< Since 1970. A time with no zone is taken as UTC.
    std::optional<Nanos> zone; ///< How far ahead of UTC it was written, if it says.
};

/// A date stamp that may end in its zone, as in ISO 8601: Z, +01:00, -0500 or +09.
std::optional<ZonedTime> parseZonedTime(std::string_view text);

} // namespace framelens::importers
