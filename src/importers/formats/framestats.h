#pragma once

#include "src/importers/text/sample.h"

#include <string_view>

namespace framelens::importers {

/// Whether this is the output of `dumpsys gfxinfo`, with frames or without.
bool isGfxinfoDump(const Sample& sample);

inline constexpr std::string_view gfxinfoWithoutFrames =
    "This gfxinfo dump holds only a summary, and no frame timestamps.";
inline constexpr std::string_view gfxinfoRemedy =
    "Add framestats to the command: adb shell dumpsys gfxinfo PACKAGE framestats";

} // namespace framelens::importers
