#pragma once

#include "framelens/core/error.h"
#include "framelens/core/task.h"

#include <filesystem>
#include <string>

// A bundle as bytes: an SQLite database, and after it a seal with the checksum of that.
namespace framelens::store {

/// A draft could not be filled. The text says why, as a phrase.
class WriteFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

enum class FileKind { Bundle, Library, OtherDatabase, Other };

FileKind kindOf(const std::filesystem::path& file);

void appendSeal(const std::filesystem::path& file, const Task& task);

/// Returns the bundle's format version. Throws Error unless this FrameLens reads that, and every
/// byte is as it was sealed.
int checkSeal(const std::filesystem::path& file, const Task& task);

Problem damagedBundle(const std::filesystem::path& file, const std::string& detail);

} // namespace framelens::store
