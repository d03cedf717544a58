#include "framelens/core/files.h"

#include "framelens/core/error.h"

#include <cerrno>
#include <fstream>
#include <random>

namespace framelens {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largestWholeFile = 256'000'000;

/// Why a stream failed. The streams do not say, but leave errno behind.
std::error_code streamError() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::error_code write(const fs::path& file, const Bytes& content) {
    errno = 0;
    std::ofstream out(file, std::ios::binary);
    out.write(reinterpret_cast<const char*>(content.data()), std::ssize(content));
    out.close();
    return out ? std::error_code() : streamError();
}

std::error_code writeAndRename(const fs::path& file, const Bytes& content) {
    const fs::path draft =
        file.parent_path() / (".framelens-" + std::to_string(std::random_device()()));
    std::error_code error = write(draft, content);
    if (!error) {
        fs::rename(draft, file, error);
    }
    if (error) {
        std::error_code neverMade;
        fs::remove(draft, neverMade);
    }
    return error;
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
    std::error_code error;
    // Renaming would put a file in the place of a pipe or device, or of a link to the real file.
    if (fs::is_other(file, error)) {
        error = write(file, content);
    } else {
        const fs::path target = fs::canonical(file, error);
        error = writeAndRename(error ? file : target, content);
    }
    if (error) {
        throw Error({.file = file,
                     .cause = "The file cannot be written: " + error.message() + ".",
                     .remedy = "Check that its folder exists, is writable and has room."});
    }
}

} // namespace framelens
