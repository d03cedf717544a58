#pragma once

#include <cstdint>
#include <filesystem>

// Generated logs at 120 Hz, each written once and kept until the program ends.
namespace framelens::test {

const std::filesystem::path& presentMonLog(std::int64_t count);

/// 10 million frames and five counters: two change with every frame, and three twice a second.
const std::filesystem::path& hugeCounterLog();

} // namespace framelens::test
