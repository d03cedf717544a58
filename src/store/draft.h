#pragma once

#include "framelens/core/error.h"

#include <filesystem>
#include <stdexcept>
#include <string>

namespace framelens::store {

/// A draft could not be filled. The text says why, as a phrase.
class WriteFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

Problem cannotWrite(const std::filesystem::path& file, const std::string& why);

/// A new, empty file beside its target, which it replaces once it is whole; else it is deleted.
/// For content that is too large for replaceFile(). Throws Error.
class Draft {
public:
    explicit Draft(const std::filesystem::path& target);
    ~Draft();
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    const std::filesystem::path& path() const { return m_path; }
    void commit();

private:
    std::filesystem::path m_target;
    std::filesystem::path m_path;
    int m_descriptor = -1;
};

} // namespace framelens::store
