#pragma once

#include "framelens/core/time.h"

#include <optional>
#include <string_view>

namespace framelens::importers {

/// The first date and time of day in `text`, year first, as time since 1970 with no time zone:
/// 20260131-093000, 2026-01-31T09:30:00.250 or "2026-01-31 at 9.30.00 PM".
std::optional<Nanos> findDateStamp(std::string_view text);

} // namespace framelens::importers
