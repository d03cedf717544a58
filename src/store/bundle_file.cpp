#include "src/store/bundle_file.h"

#include "src/store/migrations.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <fstream>
#include <memory>
#include <new>

namespace framelens::store {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

constexpr std::string_view sqliteMark = "SQLite format 3\0"sv;
constexpr std::size_t versionOffset = 60;
constexpr std::size_t ownerOffset = 68;
constexpr std::string_view sealMark = "FrameLens bundle";
constexpr std::size_t sealSize = sealMark.size() + 32;

/// The first and the last bytes; both are empty for a file that is too short or cannot be read.
struct Ends {
    std::uintmax_t size = 0;
    std::string header;
    std::string seal;

    /// 0 unless the header is SQLite's.
    std::uint32_t numberAt(std::size_t offset) const {
        std::uint32_t number = 0;
        for (std::size_t i = offset; header.starts_with(sqliteMark) && i < offset + 4; ++i) {
            number = number << 8U | static_cast<std::uint8_t>(header[i]);
        }
        return number;
    }
};

Ends endsOf(const fs::path& file) {
    std::error_code error; // Also for a pipe, which must not be read.
    Ends ends{fs::file_size(file, error), std::string(ownerOffset + 4, '\0'),
              std::string(sealSize, '\0')};
    if (error) {
        return {};
    }
    std::ifstream in(file, std::ios::binary);
    in.read(ends.header.data(), std::ssize(ends.header));
    in.seekg(-std::ssize(ends.seal), std::ios::end).read(ends.seal.data(), std::ssize(ends.seal));
    return in ? ends : Ends{};
}

/// For the first `size` bytes; empty if they cannot be read.
std::string sealOf(const fs::path& file, std::uintmax_t size, const Task& task) {
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                         XXH3_freeState);
    if (!state) {
        throw std::bad_alloc();
    }
    XXH3_128bits_reset(state.get());
    std::ifstream in(file, std::ios::binary);
    std::string block(std::size_t{1} << 20U, '\0');
    for (std::uintmax_t done = 0; done < size; done += block.size()) {
        task.report(static_cast<double>(done) / static_cast<double>(size));
        block.resize(std::min<std::uintmax_t>(block.size(), size - done));
        if (!in.read(block.data(), std::ssize(block))) {
            return {};
        }
        XXH3_128bits_update(state.get(), block.data(), block.size());
    }
    const XXH128_hash_t hash = XXH3_128bits_digest(state.get());
    return fmt::format("{}{:016x}{:016x}", sealMark, hash.high64, hash.low64);
}

} // namespace

FileKind kindOf(const fs::path& file) {
    const Ends ends = endsOf(file);
    if (ends.numberAt(ownerOffset) == bundleApplicationId || ends.seal.starts_with(sealMark)) {
        return FileKind::Bundle;
    }
    if (ends.numberAt(ownerOffset) == libraryApplicationId) {
        return FileKind::Library;
    }
    return ends.header.starts_with(sqliteMark) ? FileKind::OtherDatabase : FileKind::Other;
}

void appendSeal(const fs::path& file, const Task& task) {
    const std::string seal = sealOf(file, endsOf(file).size, task);
    std::ofstream out(file, std::ios::binary | std::ios::app);
    out << seal;
    out.close();
    if (seal.empty() || !out) {
        throw WriteFailure("its checksum could not be added");
    }
}

int checkSeal(const fs::path& file, const Task& task) {
    const Ends ends = endsOf(file);
    const bool isSealed = ends.seal.starts_with(sealMark);
    if (isSealed && sealOf(file, ends.size - sealSize, task) != ends.seal) {
        throw Error(damagedBundle(file, "it fails its checksum"));
    }
    // Before the seal is insisted on, since a later format may have another kind.
    const std::uint32_t version = ends.numberAt(versionOffset);
    if (version > static_cast<std::uint32_t>(formatVersion())) {
        throw Error({.file = file,
                     .cause = fmt::format("This bundle was written by a newer FrameLens: its "
                                          "format is {}, and this one reads up to {}.",
                                          version, formatVersion()),
                     .remedy = "Update FrameLens."});
    }
    if (!isSealed || version == 0) {
        throw Error(damagedBundle(file, "its end is missing, as after an unfinished copy"));
    }
    return static_cast<int>(version);
}

Problem damagedBundle(const fs::path& file, const std::string& detail) {
    return {.file = file,
            .cause = "The bundle is damaged (" + detail + "), so nothing was taken from it.",
            .remedy = "Copy or export it again."};
}

} // namespace framelens::store
