#include "src/importers/folder/screenshots.h"

#include "src/importers/folder/folder_listing.h"
#include "src/importers/folder/name_times.h"
#include "src/importers/text/sample.h"

#include <array>
#include <fstream>

namespace framelens::importers {

namespace fs = std::filesystem;

namespace {

bool isPictureFile(const fs::path& file) {
    if (std::error_code ignored; !fs::is_regular_file(file, ignored)) {
        return false;
    }
    std::array<char, 12> start{};
    std::ifstream(file, std::ios::binary).read(start.data(), start.size());
    return isPicture({start.data(), start.size()});
}

} // namespace

bool isFilmstrip(const std::vector<fs::path>& pictures) {
    std::vector<std::string> names;
    names.reserve(pictures.size());
    for (const fs::path& file : pictures) {
        names.push_back(file.stem().string());
    }
    return namesStateTimes(names);
}

std::vector<TimedFile> findScreenshots(Faults& faults, const PartClock& clock, const Task& task) {
    std::vector<fs::path> pictures;
    std::vector<fs::path> others;
    for (const fs::path& file : FolderListing::of(faults.file()).otherFiles) {
        task.checkpoint();
        if (isPictureFile(file)) {
            pictures.push_back(file);
        } else {
            others.push_back(file);
        }
    }
    warnOfLeftOut(others, "holding no PNG, JPEG or WebP picture", faults);

    return timedByName(pictures, clock, faults);
}

} // namespace framelens::importers
