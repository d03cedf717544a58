#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace framelens::importers {

/// A folder's entries in natural order, without hidden ones.
struct FolderListing {
    // The parts of a session folder, which are known by name in any letter case.
    std::optional<std::filesystem::path> manifest;
    std::optional<std::filesystem::path> markers;
    std::optional<std::filesystem::path> counters;
    std::optional<std::filesystem::path> screenshots;
    std::optional<std::filesystem::path> layouts;

    std::vector<std::filesystem::path> otherFiles;
    std::vector<std::filesystem::path> otherFolders;

    /// Throws Error if the folder cannot be read.
    static FolderListing of(const std::filesystem::path& folder);
};

} // namespace framelens::importers
