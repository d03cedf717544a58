#pragma once

#include "framelens/importers/importers.h"

#include <array>
#include <span>

// Reading a table that no importer recognises, by being told what its columns are.
namespace framelens::importers {

/// Origin::format of a session that was read by a mapping, and the name of its Fact.
inline constexpr std::string_view mappedFormat = "mapped";
inline constexpr std::string_view mappingFact = "Column mapping";

inline constexpr std::array<std::string_view, 4> mappedUnits{"s", "ms", "us", "ns"};

struct MappedTime {
    std::string column; ///< Empty for none.
    std::string unit = "ms";

    bool operator==(const MappedTime&) const = default;
};

/// Columns go by their names, in any letter case. The rows are samples if `fps` is set, and else
/// frames, which take their times from `frameTime` or failing that from `timestamp`.
struct ColumnMapping {
    std::vector<std::string> header; ///< Of the tables that it is remembered for; else empty.
    MappedTime timestamp;
    MappedTime frameTime;
    MappedTime draw;
    std::string fps;
    std::optional<std::vector<std::string>> counters; ///< If not set, all other numeric columns.

    bool operator==(const ColumnMapping&) const = default;
};

/// "frame_time_ms=dur", "fps=Rate", "counter=CPU" and so on.
std::vector<std::string> assignmentsOf(const ColumnMapping& mapping);

/// Reads assignments, one to a line. Throws Error if they make no mapping.
ColumnMapping parseMapping(std::string_view lines);

/// The assignments on one line, for people.
std::string mappingText(const ColumnMapping& mapping);

bool isSameHeader(std::span<const std::string> a, std::span<const std::string> b);

/// A table of numbers that nothing recognises.
struct UnknownTable {
    Source source;                              ///< To be read once it has a mapping.
    std::vector<std::string> header;            ///< No name is empty or there twice.
    std::vector<std::vector<std::string>> rows; ///< The first few.
    std::vector<bool> isNumeric;                ///< By column.
    ColumnMapping guess;
};

/// How discover() treats tables.
struct TableOptions {
    /// For any table that has the columns which it names, even one that is recognised.
    std::optional<ColumnMapping> given;
    /// The mapping for a header. It is asked only about tables that nothing recognises.
    std::function<std::optional<ColumnMapping>(std::span<const std::string>)> remembered;
    /// Told of each table that is left, unless it lies beside a capture.
    std::function<void(UnknownTable)> onUnknown;
};

} // namespace framelens::importers
