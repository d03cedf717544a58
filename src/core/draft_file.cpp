#include "framelens/core/draft_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <random>

namespace framelens {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = ".framelens-draft-";

/// What a link leads to, since renaming would replace the link itself.
fs::path realTarget(const fs::path& target) {
    std::error_code error;
    if (fs::exists(target, error) && !fs::is_regular_file(target, error)) {
        throw Error({.file = target,
                     .cause = "This is not an ordinary file.",
                     .remedy = "Give a file name."});
    }
    const fs::path real = fs::canonical(target, error);
    return error ? fs::absolute(target, error) : real;
}

} // namespace

Problem cannotWrite(const fs::path& file, const std::string& why) {
    return {.file = file,
            .cause = "The file cannot be written: " + why + ".",
            .remedy = "Check that its folder exists, is writable and has room."};
}

DraftFile::DraftFile(const fs::path& target)
    : m_target(realTarget(target)),
      m_path(m_target.parent_path() /
             (std::string(prefix) + std::to_string(std::random_device()()))),
      m_descriptor(::open(m_path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)) {
    if (m_descriptor < 0) {
        throw Error(cannotWrite(target, std::generic_category().message(errno)));
    }
}

DraftFile::~DraftFile() {
    ::close(m_descriptor);
    std::error_code committed;
    fs::remove(m_path, committed);
}

void DraftFile::commit() {
    if (::fsync(m_descriptor) != 0 || ::rename(m_path.c_str(), m_target.c_str()) != 0) {
        throw Error(cannotWrite(m_target, std::generic_category().message(errno)));
    }
}

void DraftFile::removeAbandoned(const fs::path& folder) {
    const auto yesterday = fs::file_time_type::clock::now() - std::chrono::days(1);
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (entry->path().filename().string().starts_with(prefix) &&
            entry->last_write_time(error) < yesterday) {
            fs::remove(entry->path(), error);
        }
    }
}

} // namespace framelens
