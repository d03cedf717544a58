#include "framelens/core/files.h"

#include "framelens/core/draft_file.h"
#include "framelens/core/error.h"

#include <cerrno>
#include <fstream>

namespace framelens {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largestWholeFile = 256'000'000;

/// Why a stream failed. The streams do not say, but leave errno behind.
std::error_code streamError() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

void write(const fs::path& file, const Bytes& content, const fs::path& target) {
    errno = 0;
    std::ofstream out(file, std::ios::binary);
    out.write(reinterpret_cast<const char*>(content.data()), std::ssize(content));
    out.close();
    if (!out) {
        throw Error(cannotWrite(target, streamError().message()));
    }
}

} // namespace

Bytes readWholeFile(const fs::path& file) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (!error && size > largestWholeFile) {
        throw Error({.file = file,
                     .cause = "The file is over 256 MB.",
                     .remedy = "Make it smaller or move it away."});
    }
    if (!error) {
        Bytes content(size);
        errno = 0;
        std::ifstream in(file, std::ios::binary);
        if (in.read(reinterpret_cast<char*>(content.data()), std::ssize(content))) {
            return content;
        }
        error = streamError();
    }
    throw Error({.file = file,
                 .cause = "The file cannot be read: " + error.message() + ".",
                 .remedy = "Check that it is still there and that you may read it."});
}

void replaceFile(const fs::path& file, const Bytes& content) {
    // Renaming would put a file in the place of a pipe or device.
    if (std::error_code absent; fs::is_other(file, absent)) {
        write(file, content, file);
        return;
    }
    DraftFile draft(file);
    write(draft.path(), content, file);
    draft.commit();
}

} // namespace framelens
