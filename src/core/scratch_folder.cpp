#include "framelens/core/scratch_folder.h"

#include "framelens/core/error.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>

namespace framelens {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = "framelens-scratch-";
constexpr std::string_view uniquePart = "XXXXXX";

/// A descriptor that holds the folder's lock until it is closed or the process ends; else -1.
int lock(const fs::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor >= 0 && ::flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        ::close(descriptor);
        return -1;
    }
    return descriptor;
}

void removeAbandoned(const fs::path& parent) {
    // A younger one may be about to be locked.
    const auto young = fs::file_time_type::clock::now() - std::chrono::minutes(1);
    std::error_code error;
    for (fs::directory_iterator entry(parent, error), end; entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with(prefix) || name.size() != prefix.size() + uniquePart.size() ||
            entry->last_write_time(error) > young) {
            continue;
        }
        if (const int descriptor = lock(entry->path()); descriptor >= 0) {
            fs::remove_all(entry->path(), error);
            ::close(descriptor);
        }
    }
}

} // namespace

ScratchFolder::ScratchFolder(const fs::path& purpose) {
    std::error_code error;
    const fs::path parent = fs::temp_directory_path(error);
    std::string name = (parent / prefix).string().append(uniquePart);
    if (error || ::mkdtemp(name.data()) == nullptr) {
        throw Error({.file = purpose,
                     .cause = "It cannot be unpacked into the folder for temporary files.",
                     .remedy = "Free some space there, or name another folder with TMPDIR."});
    }
    m_path = fs::absolute(name, error);
    m_lock = lock(m_path);
    removeAbandoned(parent);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(m_path, ignored);
    if (m_lock >= 0) {
        ::close(m_lock);
    }
}

} // namespace framelens
