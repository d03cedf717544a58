#include "framelens/importers/unpacked.h"

#include "framelens/core/text.h"

#include <algorithm>
#include <array>

namespace framelens::importers {

namespace fs = std::filesystem;

fs::path unpackedName(const fs::path& archive) {
    constexpr std::array suffixes{".zip", ".gz",  ".xz",  ".bz2",  ".zst",  ".zstd",
                                  ".tgz", ".txz", ".tbz", ".tbz2", ".tzst", ".tar"};
    fs::path name = archive.filename();
    for (const char* suffix : suffixes) {
        const fs::path stem = name.stem();
        if (asciiLower(name.extension().string()) == suffix && stem != "." && stem != "..") {
            name = stem;
        }
    }
    return name;
}

fs::path Unpacked::placeFor(const fs::path& archive) {
    if (!m_folder) {
        m_folder.emplace(archive);
    }
    const fs::path own = m_folder->path() / std::to_string(m_places.size());
    if (std::error_code error; !fs::create_directory(own, error)) {
        throw Error({.file = archive,
                     .cause = "The archive cannot be unpacked into the folder for temporary files.",
                     .remedy = "Free some space there, or name another folder with TMPDIR."});
    }
    m_places.push_back({own / unpackedName(archive), shown(archive)});
    return m_places.back().temporary;
}

fs::path Unpacked::shown(const fs::path& path) const {
    for (const auto& [temporary, archive] : m_places) {
        if (std::ranges::mismatch(temporary, path).in1 == temporary.end()) {
            return path == temporary ? archive : archive / path.lexically_relative(temporary);
        }
    }
    return path;
}

Problem Unpacked::shown(Problem problem) const {
    problem.file = shown(problem.file);
    return problem;
}

} // namespace framelens::importers
