#pragma once

#include "src/importers/folder/part_clock.h"

#include <filesystem>
#include <vector>

// Folders whose files are named by their times.
namespace framelens::importers {

struct TimedFile {
    Nanos time{};
    std::filesystem::path file;
};

std::vector<std::string> stemsOf(const std::vector<std::filesystem::path>& files);

/// In order of session time. Those with no time in the name are left out, with a warning.
std::vector<TimedFile> timedByName(const std::vector<std::filesystem::path>& files,
                                   const PartClock& clock, Faults& faults);

void warnOfLeftOut(const std::vector<std::filesystem::path>& files, std::string_view reason,
                   Faults& faults);

} // namespace framelens::importers
