#include "src/importers/folder/screenshots.h"

#include "framelens/core/text.h"
#include "src/importers/folder/folder_listing.h"
#include "src/importers/folder/name_times.h"
#include "src/importers/frames/stream_builder.h"
#include "src/importers/text/encoding.h"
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

void warnOfLeftOut(const std::vector<fs::path>& files, std::string_view reason, Faults& faults) {
    if (!files.empty()) {
        faults.warn("Left out " + countText(files.size(), "file") + " " + std::string(reason) +
                    (files.size() == 1 ? ": " : ", such as ") +
                    quotedExcerpt(files.front().filename().string()) + ".");
    }
}

} // namespace

std::vector<Screenshot> findScreenshots(Faults& faults, const PartClock& clock, const Task& task) {
    std::vector<fs::path> pictures;
    std::vector<fs::path> others;
    std::vector<std::string> names;
    for (const fs::path& file : FolderListing::of(faults.file()).otherFiles) {
        task.checkpoint();
        if (isPictureFile(file)) {
            pictures.push_back(file);
            names.push_back(file.stem().string());
        } else {
            others.push_back(file);
        }
    }
    warnOfLeftOut(others, "holding no PNG, JPEG or WebP picture", faults);

    const std::vector<std::optional<Nanos>> times = timesFromNames(names);
    std::vector<Nanos> known;
    for (const auto& time : times) {
        if (time) {
            known.push_back(*time);
        }
    }
    const Nanos usual = known.empty() ? Nanos{} : medianOf(known);
    std::vector<Screenshot> screenshots;
    std::vector<fs::path> untimed;
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        if (times[i] && std::chrono::abs(*times[i] - usual) < longestCapture) {
            screenshots.push_back({*times[i], pictures[i]});
        } else {
            untimed.push_back(pictures[i]);
        }
    }
    warnOfLeftOut(untimed, "with no usable time in the name", faults);
    if (screenshots.empty()) {
        return {};
    }

    std::ranges::stable_sort(screenshots, {}, &Screenshot::time);
    const Nanos shift = clock.shiftFor({screenshots.front().time, screenshots.back().time}, faults);
    for (Screenshot& screenshot : screenshots) {
        screenshot.time += shift;
    }
    return screenshots;
}

} // namespace framelens::importers
