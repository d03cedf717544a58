#include "src/importers/folder/folder_listing.h"

#include "framelens/core/error.h"
#include "framelens/core/text.h"

#include <algorithm>

namespace framelens::importers {

namespace fs = std::filesystem;

namespace {

std::vector<fs::path> visibleEntries(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::string name = asciiLower(entry->path().filename().string());
        if (!name.starts_with('.') && name != "__macosx" && name != "thumbs.db" &&
            name != "desktop.ini" && name != "icon\r" && !name.ends_with(":zone.identifier")) {
            entries.push_back(entry->path());
        }
    }
    if (error) {
        throw Error({.file = folder,
                     .cause = "The folder cannot be read (" + error.message() + ").",
                     .remedy = "Check its permissions."});
    }
    // Names that differ only in case or in leading zeros still need one order.
    std::ranges::sort(entries);
    std::ranges::stable_sort(entries, [](const fs::path& a, const fs::path& b) {
        return naturalLess(a.native(), b.native());
    });
    return entries;
}

} // namespace

FolderListing FolderListing::of(const fs::path& folder) {
    FolderListing listing;
    for (const fs::path& entry : visibleEntries(folder)) {
        const std::string name = asciiLower(entry.filename().string());
        if (std::error_code ignored; fs::is_directory(entry, ignored)) {
            if (name == "screenshots") {
                listing.screenshots = entry;
            } else if (name == "layouts") {
                listing.layouts = entry;
            } else {
                listing.otherFolders.push_back(entry);
            }
        } else if (name == "session.json") {
            listing.manifest = entry;
        } else if (name == "markers.csv") {
            listing.markers = entry;
        } else if (name == "counters.csv") {
            listing.counters = entry;
        } else {
            listing.otherFiles.push_back(entry);
        }
    }
    return listing;
}

} // namespace framelens::importers
