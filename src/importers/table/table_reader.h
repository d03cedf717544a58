#pragma once

#include "framelens/core/time.h"
#include "src/importers/table/cells.h"
#include "src/importers/table/header.h"
#include "src/importers/table/row_pattern.h"
#include "src/importers/table/summary_rows.h"
#include "src/importers/text/line_reader.h"

#include <optional>
#include <string>
#include <string_view>

namespace framelens::importers {

inline constexpr LineFault cutOffRow{"Left out", "row", "cut off before the end"};

enum class TableKind {
    Log,  ///< Written by a tool: its last row may be cut off, and a totals row is no data.
    Typed ///< Written by a person: every row is meant as it stands.
};

/// Moves `lines` past the header that passes `test`, and returns it. Without one, refuses the
/// file for not having `wanted`, such as "a frame_time_ms column".
Header readHeader(LineReader& lines, const HeaderTest& test, std::string_view wanted);

/// The data rows of a table, however untidily it was saved. Cells are parsed only when asked for.
class TableReader {
public:
    /// The rows are the lines that follow in `lines`.
    TableReader(LineReader& lines, Header header, TableKind kind = TableKind::Log);

    /// Moves to the next data row, past empty rows, comments, repeated headers and the like.
    bool next();

    /// For a table embedded in other text, whose reader fetches the lines itself: makes `line`
    /// the current row. Returns false if it holds no data.
    bool load(std::string_view line);

    const Header& header() const { return m_header; }
    LineNumber line() const { return m_line; }
    std::size_t cellCount() const { return m_cells.size(); }
    char decimalMark() const { return m_mark; }

    /// Not yet UTF-8. Empty where a short row has no such cell.
    std::string_view text(Column column) const { return m_cells[column]; }

    /// Nothing if the cell is missing or holds anything but a number.
    std::optional<double> number(Column column) const;

    /// Exact. Nothing if the cell is missing; anything else but a number is refused.
    std::optional<Nanos> time(TimeColumn column) const;

    /// As time(), but refuses a negative one.
    std::optional<Nanos> duration(TimeColumn column) const;

    /// As time(), but refuses a column that a spreadsheet has rounded to 1.23E+14.
    std::optional<Nanos> timestamp(TimeColumn column);

    /// For each row that has a frame time, which came from `column`: whether it is a sum or an
    /// average below the frames. One that is gets a warning, and is for the caller to leave out.
    bool isSummary(Column column, Nanos frameTime);

    /// Refuses the file for a cell of this row, which `complaint` ("is negative") is said of.
    [[noreturn]] void refuseCell(Column column, std::string_view complaint,
                                 std::string remedy) const;

private:
    void chooseDecimalMark();
    void splitAcrossLines(std::string_view line);
    bool holdsData();
    bool isComment() const;
    bool repeatsHeader() const;
    bool isUnitsRow() const;
    void checkExtraCells(std::size_t filled) const;

    LineReader& m_lines;
    Header m_header;
    TableKind m_kind;
    Cells m_cells;
    RowPattern m_pattern;
    std::optional<SummaryRows> m_summaries;
    std::string_view m_row; ///< What `m_cells` was split from.
    std::string m_joined;
    LineNumber m_line = 0;
    char m_mark = '.';
    bool m_hasMarks = false; ///< Some number has a decimal mark, so none was split at one.
    bool m_atFirstRow = true;
    int m_roundedRun = 0;
};

/// Refuses a file for a timestamp such as 1.23E+14.
[[noreturn]] void refuseRounded(const Faults& faults, LineNumber line, std::string_view timestamp);

} // namespace framelens::importers
