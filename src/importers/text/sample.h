#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace framelens::importers {

/// The start of a file, unpacked, by which its format is recognised.
struct Sample {
    std::string bytes;
    std::string text;     ///< As TextSource gives it, without a byte order mark. Empty if binary.
    bool isWhole = false; ///< The file holds nothing more.
    bool isBinary = false;

    /// Throws Error if the file cannot be read.
    static Sample of(const std::filesystem::path& file);

    bool contains(std::string_view part) const { return text.find(part) != std::string::npos; }
};

/// Whether a file that starts so is a PNG, JPEG or WebP picture.
bool isPicture(std::string_view bytes);

} // namespace framelens::importers
