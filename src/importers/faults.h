#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace framelens::importers {

/// Counts from 1. It is 0 where a format has no lines to speak of, and messages then name none.
using LineNumber = std::size_t;

/// A fault that may recur on many lines. {"Left out", "row", "with no time"} is reported as
/// "Left out 3 rows with no time, the first on line 12." The texts must be literals.
struct LineFault {
    std::string_view action;
    std::string_view noun;
    std::string_view reason;

    bool operator==(const LineFault&) const = default;
};

/// What is wrong with one file: refuses it, or gathers what was recovered from.
class Faults {
public:
    explicit Faults(std::filesystem::path file);

    const std::filesystem::path& file() const { return m_file; }

    /// Throws Error.
    [[noreturn]] void refuse(std::string cause, std::string remedy) const;
    [[noreturn]] void refuse(LineNumber line, std::string cause, std::string remedy) const;

    /// The same sentence twice is one warning.
    void warn(std::string sentence);
    void count(const LineFault& fault, LineNumber line);

    std::vector<std::string> warnings() const;

private:
    struct Tally {
        LineFault fault;
        LineNumber firstLine = 0;
        std::size_t count = 0;
    };

    std::filesystem::path m_file;
    std::vector<std::string> m_sentences;
    std::vector<Tally> m_tallies;
};

} // namespace framelens::importers
