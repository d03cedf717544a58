#pragma once

#include "framelens/core/time.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace framelens::importers {

/// The time that each of a folder's file names gives, if any. The names come without their
/// extensions, and are read together: "3" is 3 ms among 3, 500, 1000 and 2 s among 1, 2, 3.
/// Epoch and date stamps give time since 1970.
std::vector<std::optional<Nanos>> timesFromNames(std::span<const std::string> names);

/// Whether the names only count up by one, so that timesFromNames() puts them a second apart.
bool namesOnlyCount(std::span<const std::string> names);

/// Whether there are several names and each surely gives a time: by a unit or an epoch stamp, or
/// as a bare number that does not count up by one.
bool namesStateTimes(std::span<const std::string> names);

} // namespace framelens::importers
