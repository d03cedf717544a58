#pragma once

#include "framelens/core/error.h"
#include "framelens/core/task.h"
#include "src/importers/text/sample.h"

#include <cstdint>
#include <filesystem>
#include <vector>

namespace framelens::importers {

enum class Packing {
    None,
    Archive,    ///< Zip, or tar with any compression.
    Compressed, ///< xz, bzip2 or Zstandard: a tar archive or one file.
    Office,     ///< A zip file that is a document.
    Program,    ///< A zip file that is an Android or Java package.
};

Packing packingOf(const Sample& sample);

/// What an archive may still unpack to. Those inside it draw on the same allowance.
struct Allowance {
    std::uint64_t bytes = std::uint64_t{32} << 30U;
    std::size_t entries = 200'000;
};

inline constexpr int mostNestedArchives = 3;

/// Makes `place` a folder of the archive's files, or the one file that was compressed. Nothing is
/// written outside it, and no link is made. Returns the members that were left out for that.
/// Throws Error for one that is encrypted, damaged or beyond the allowance.
std::vector<Problem> unpack(const std::filesystem::path& archive,
                            const std::filesystem::path& place, Allowance& allowance,
                            const Task& task);

} // namespace framelens::importers
