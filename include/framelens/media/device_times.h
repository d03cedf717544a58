#pragma once

#include "framelens/core/picture.h"
#include "framelens/core/time.h"

#include <filesystem>
#include <vector>

// The times that Android's screenrecord stores beside its frames, as "Winscope" metadata.
namespace framelens::media {

/// Each frame's time on the phone's BOOTTIME clock, which counts sleep; empty if the file has
/// none. Throws Error if it is no video.
std::vector<Nanos> readDeviceTimes(const std::filesystem::path& file);

/// The times in one packet of metadata, version 1 or 2; empty for anything else, or if damaged.
std::vector<Nanos> deviceTimesIn(const Bytes& packet);

} // namespace framelens::media
