#pragma once

#include <filesystem>

namespace framelens {

/// A private folder among the temporary files, deleted with this object. One that a killed program
/// left behind is deleted when the next is made.
class ScratchFolder {
public:
    /// Throws Error, naming the file that it is for.
    explicit ScratchFolder(const std::filesystem::path& purpose);
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return m_path; }

private:
    std::filesystem::path m_path;
    int m_lock = -1;
};

} // namespace framelens
