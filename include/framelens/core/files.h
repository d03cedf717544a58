#pragma once

#include "framelens/core/picture.h"

#include <filesystem>

namespace framelens {

/// The content of a small file, such as a picture. Throws Error, also for one of over 256 MB.
Bytes readWholeFile(const std::filesystem::path& file);

/// Writes beside `file` and renames, so that a failure leaves an existing file whole.
/// Throws Error.
void replaceFile(const std::filesystem::path& file, const Bytes& content);

} // namespace framelens
