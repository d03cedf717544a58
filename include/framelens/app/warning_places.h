#pragma once

#include "framelens/metrics/timeline.h"

#include <string_view>
#include <vector>

namespace framelens::app {

/// Where in the session a warning applies, in order; empty if it is about the whole. Warnings are
/// stored as sentences, so this goes by their words: "at 1:02.500", "as lost time", "as idle".
std::vector<TimeRange> placesOf(std::string_view warning, const metrics::Timeline& timeline);

} // namespace framelens::app
