#pragma once

#include "framelens/core/error.h"

#include <filesystem>
#include <string>

namespace framelens {

/// `why` is a phrase.
Problem cannotWrite(const std::filesystem::path& file, const std::string& why);

/// A new, empty file beside its target, which it replaces once it is whole; else it is deleted.
/// Throws Error.
class DraftFile {
public:
    explicit DraftFile(const std::filesystem::path& target);
    ~DraftFile();
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;

    const std::filesystem::path& path() const { return m_path; }
    /// Waits until the content is on the disk, and renames.
    void commit();

    /// Deletes what killed programs left there: drafts that nothing has written to for a day.
    static void removeAbandoned(const std::filesystem::path& folder);

private:
    std::filesystem::path m_target;
    std::filesystem::path m_path;
    int m_descriptor = -1;
};

} // namespace framelens
