#pragma once

#include "framelens/core/error.h"
#include "framelens/core/task.h"
#include "framelens/store/library.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

// A bundle is one file of whole sessions. importPaths() and readSide() read it.
namespace framelens::app {

inline constexpr std::string_view bundleExtension = ".framelens";

struct BundleOptions {
    bool videos = false; ///< Also pack the video files.
    /// For one session: packs only the screenshots of this range, and has it open there.
    std::optional<TimeRange> range;
    std::optional<Nanos> cursor; ///< In `range`; else it opens at the range's start.
    std::string cover;           ///< See store::Bundle::cover(). An excerpt has none.
};

struct BundleReport {
    std::size_t sessions = 0;
    std::size_t videos = 0;        ///< Packed.
    std::size_t videosLeftOut = 0; ///< Not asked for; their timings and thumbnails are packed.
    std::uintmax_t bytes = 0;      ///< Of the file.
    std::optional<std::size_t> screenshots; ///< Packed, if a range was asked for.
};

/// Writes each session once. Throws Error if `ids` is empty or has one that is not there, if a
/// video that was asked for is missing, or if `file` is a working library. A failed or cancelled
/// call leaves an existing file whole.
BundleReport exportBundle(store::Library& library, std::span<const SessionId> ids,
                          const std::filesystem::path& file, const BundleOptions& options = {},
                          const Task& task = {});

} // namespace framelens::app
