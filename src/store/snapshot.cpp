#include "src/store/snapshot.h"

#include "framelens/core/error.h"

#include <tuple>

namespace framelens::store {
namespace {

namespace fs = std::filesystem;

constexpr int mostTries = 5;

fs::path logOf(const fs::path& library) {
    return library.string() + "-wal";
}

/// Differs after any write.
auto stateOf(const fs::path& library) {
    std::error_code noLog;
    return std::tuple(fs::last_write_time(library, noLog), fs::file_size(library, noLog),
                      fs::last_write_time(logOf(library), noLog),
                      fs::file_size(logOf(library), noLog));
}

std::error_code copyAsOwn(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::remove(to, error);
    if (fs::exists(from, error) && fs::copy_file(from, to, error)) {
        fs::permissions(to, fs::perms::owner_read | fs::perms::owner_write, error);
    }
    return error;
}

} // namespace

Snapshot::Snapshot(const fs::path& library) : m_folder(library) {
    std::error_code error;
    const fs::path real = fs::canonical(library, error); // The log stands beside a link's target.
    for (int tries = 0; tries < mostTries; ++tries) {
        const auto before = stateOf(real);
        error = error ? error : copyAsOwn(real, file());
        error = error ? error : copyAsOwn(logOf(real), logOf(file()));
        if (stateOf(real) != before) {
            error.clear();
            continue;
        }
        if (!error) {
            return;
        }
        throw Error({.file = library,
                     .cause = "The library cannot be written to, and no copy can be made to read "
                              "it from: " +
                              error.message() + ".",
                     .remedy = "Check that you may read it, and that TMPDIR has room for it."});
    }
    throw Error({.file = library,
                 .cause = "The library is read-only here, and someone else keeps changing it.",
                 .remedy = "Try again when they have finished."});
}

} // namespace framelens::store
