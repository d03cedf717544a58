#pragma once

#include "framelens/core/session.h"

#include <optional>
#include <string_view>

// Which of a phone's clocks a capture is on. Importers say so in facts.
namespace framelens::importers {

inline constexpr std::string_view clockFact = "Clock";
/// It stops while the phone sleeps.
inline constexpr std::string_view monotonicClock = "MONOTONIC";
inline constexpr std::string_view bootClock = "BOOTTIME";
/// BOOTTIME minus MONOTONIC, as a whole number, if it was the same throughout.
inline constexpr std::string_view asleepFact = "Asleep since boot (ms)";

bool isOnMonotonicClock(const Session& session);

/// The phone's BOOTTIME at session time 0, where the capture establishes it.
std::optional<Nanos> bootTimeAtOrigin(const Session& session);

} // namespace framelens::importers
