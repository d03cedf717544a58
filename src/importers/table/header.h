#pragma once

#include <array>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace framelens::importers {

using Column = std::size_t;

/// A name reduced to lower-case letters and digits, so that "Frame Time (ms)" is frame_time_ms.
std::string nameKey(std::string_view name);

struct TimeUnit {
    std::string_view symbol;
    int decimals = 0; ///< The power of ten that makes nanoseconds.
};

inline constexpr TimeUnit inSeconds{"s", 9};
inline constexpr TimeUnit inMillis{"ms", 6};
inline constexpr TimeUnit inMicros{"us", 3};
inline constexpr TimeUnit inNanos{"ns", 0};
inline constexpr std::array timeUnits{inSeconds, inMillis, inMicros, inNanos};

struct TimeColumn {
    Column column = 0;
    TimeUnit unit;
};

/// The names of a table's columns, and the separator between its cells.
class Header {
public:
    /// For a table of one column, in which a comma is a decimal mark.
    static constexpr char noSeparator = '\0';

    /// The separator is whichever of , ; and tab gives most cells.
    explicit Header(std::string_view line);

    /// For a table that has no header line.
    Header(std::vector<std::string> names, char separator);

    char separator() const { return m_separator; }
    std::size_t size() const { return m_names.size(); }

    /// Without the unnamed columns at the end.
    std::size_t namedSize() const { return m_namedSize; }

    const std::string& name(Column column) const { return m_names[column]; }
    const std::string& key(Column column) const { return m_keys[column]; }

    /// The column of the first of `keys` that has one. Keys are as nameKey() makes them.
    std::optional<Column> find(std::initializer_list<std::string_view> keys) const;
    bool has(std::string_view key) const { return find({key}).has_value(); }

    /// A column named by one of `stems` and a unit, such as timestamp_us.
    std::optional<TimeColumn> findTime(std::initializer_list<std::string_view> stems) const;

private:
    void makeKeys();

    std::vector<std::string> m_names;
    std::vector<std::string> m_keys;
    std::size_t m_namedSize = 0;
    char m_separator = noSeparator;
};

using HeaderTest = std::function<bool(const Header&)>;

struct FoundHeader {
    Header header;
    std::size_t linesAbove = 0;
};

/// Looks past titles, comments and `sep=` lines for the header that passes `test`.
std::optional<FoundHeader> findHeader(std::string_view text, const HeaderTest& test);

} // namespace framelens::importers
