#include "src/importers/table/table_reader.h"

#include "framelens/core/text.h"
#include "src/importers/text/numbers.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace framelens::importers {
namespace {

constexpr auto npos = std::string_view::npos;
/// Rows are gathered before they become frames, so the limit on frames would come too late.
constexpr LineNumber mostLines = 25'000'000;
constexpr LineFault unitsRow{"Left out", "row", "with no numbers below the header"};
constexpr LineFault totalsRow{"Left out", "row", "of totals or averages"};

bool isTotalsLabel(std::string_view cell) {
    constexpr std::array<std::string_view, 12> labels{"total",   "totals",  "sum",     "avg",
                                                      "average", "mean",    "median",  "min",
                                                      "max",     "minimum", "maximum", "count"};
    // Every row of a PresentMon log starts with a program's name, too many to make keys of.
    return !cell.empty() && cell.size() <= 8 && !isDigit(cell.front()) && !cell.ends_with(".exe") &&
           std::ranges::find(labels, nameKey(cell)) != labels.end();
}

/// #N/A, #DIV/0! or #NAME?
bool isSpreadsheetError(std::string_view cell) {
    return cell.find(' ') == npos && (cell == "#N/A" || cell.ends_with('!') || cell.ends_with('?'));
}

} // namespace

Header readHeader(LineReader& lines, const HeaderTest& test, std::string_view wanted) {
    std::optional<FoundHeader> found = findHeader(lines.ahead(), test);
    if (!found) {
        lines.faults().refuse(fmt::format("No header line has {}.", wanted),
                              "Check that this is the right file, with its header intact.");
    }
    for (std::size_t i = 0; i <= found->linesAbove; ++i) {
        lines.next();
    }
    return std::move(found->header);
}

void refuseRounded(const Faults& faults, LineNumber line, std::string_view timestamp) {
    faults.refuse(line,
                  fmt::format("The timestamps have been rounded to a few digits, as in {}, which "
                              "a spreadsheet does when it saves long numbers.",
                              quotedExcerpt(timestamp)),
                  "Use the file as it was first written.");
}

TableReader::TableReader(LineReader& lines, Header header, TableKind kind)
    : m_lines(lines), m_header(std::move(header)), m_kind(kind), m_pattern(m_header.namedSize()) {
    chooseDecimalMark();
}

/// The mark matters only for numbers like 1,234. Those that leave no doubt decide it; failing
/// any, a comma that most rows use is a decimal one, unless it is also the separator.
void TableReader::chooseDecimalMark() {
    int provenCommaLead = 0;
    int ambiguousCommaLead = 0;
    int rows = 0;
    for (const std::string_view line : firstLines(m_lines.ahead(), 100)) {
        rows += std::ranges::any_of(line, isDigit) ? 1 : 0;
        if (line.find_first_of(m_header.separator() == ',' ? ".\"" : ".,") == npos) {
            continue;
        }
        m_cells.split(line, m_header.separator());
        for (std::size_t i = 0; i < m_cells.size(); ++i) {
            if (const auto mark = provenMark(m_cells[i])) {
                provenCommaLead += mark == ',' ? 1 : -1;
                m_hasMarks = true;
            } else if (isAmbiguous(m_cells[i])) {
                ambiguousCommaLead += m_cells[i].find(',') != npos ? 1 : -1;
                m_hasMarks = true;
            }
        }
    }
    const bool commaByUse = ambiguousCommaLead * 2 > rows && m_header.separator() != ',';
    m_mark = provenCommaLead > 0 || (provenCommaLead == 0 && commaByUse) ? ',' : '.';
}

bool TableReader::next() {
    while (const auto line = m_lines.next()) {
        if (m_lines.number() > mostLines) {
            m_lines.faults().refuse(m_lines.number(), "The table has over 25 million lines.",
                                    "Split it, or record a shorter capture.");
        }
        if (load(*line)) {
            return true;
        }
    }
    return false;
}

bool TableReader::load(std::string_view line) {
    m_line = m_lines.number();
    const bool closed = m_cells.split(line, m_header.separator());
    if (!closed) {
        splitAcrossLines(line);
    }
    m_row = closed ? line : m_joined;
    if (!holdsData()) {
        return false;
    }
    if (m_kind == TableKind::Log) {
        const bool endsInsideQuotes = !closed && m_line == m_lines.number();
        if (m_lines.isUnfinished() &&
            (m_lines.isTruncated() || endsInsideQuotes || m_pattern.isCutOff(m_cells))) {
            m_lines.faults().count(cutOffRow, m_line);
            return false;
        }
        m_pattern.learn(m_cells);
    }
    return true;
}

/// An open quote joins lines only if it soon closes at the end of a cell. Otherwise it is a
/// stray one, which must not swallow the rows below.
void TableReader::splitAcrossLines(std::string_view line) {
    constexpr std::size_t longestCell = 1024;
    m_joined = line;
    while (!m_cells.split(m_joined, m_header.separator()) && m_joined.size() < 64 * longestCell) {
        const std::string_view ahead = m_lines.ahead();
        const std::size_t end = closingQuote(ahead.substr(0, longestCell));
        if (end == npos || (end + 1 < ahead.size() && ahead[end + 1] != '\n' &&
                            ahead[end + 1] != m_header.separator())) {
            return;
        }
        for (auto count = std::ranges::count(ahead.substr(0, end), '\n'); count >= 0; --count) {
            m_joined.append("\n").append(m_lines.next().value_or(""));
        }
    }
}

bool TableReader::holdsData() {
    const std::size_t filled = m_cells.filledSize();
    if (filled == 0 || isComment() || repeatsHeader()) {
        return false;
    }
    if (std::exchange(m_atFirstRow, false) && isUnitsRow()) {
        m_lines.faults().count(unitsRow, m_line);
        return false;
    }
    if (m_kind == TableKind::Log && isTotalsLabel(m_cells[0])) {
        m_lines.faults().count(totalsRow, m_line);
        return false;
    }
    if (filled > m_header.namedSize()) {
        checkExtraCells(filled);
    }
    return true;
}

bool TableReader::isComment() const {
    const std::string_view first = m_cells[0];
    if (first.starts_with('#') || first.starts_with("//")) {
        // A typed name may start so: "#1 boss,10,20".
        return m_kind == TableKind::Typed ? !number(1) : !isSpreadsheetError(first);
    }
    return first.starts_with("```");
}

bool TableReader::repeatsHeader() const {
    for (Column column = 0; column < m_header.namedSize(); ++column) {
        if (m_cells[column] != m_header.name(column)) {
            return false;
        }
    }
    return true;
}

/// A row such as ",ms,%" straight below the header.
bool TableReader::isUnitsRow() const {
    for (Column column = 0; column < m_cells.size(); ++column) {
        const std::string key = nameKey(m_cells[column]);
        if (std::ranges::any_of(key, isDigit) || key == "nan" || key == "inf") {
            return false;
        }
    }
    return true;
}

/// Cells beyond the names usually mean that every later cell of the row has moved along.
void TableReader::checkExtraCells(std::size_t filled) const {
    const std::size_t named = m_header.namedSize();
    const bool maybeSplit = m_header.separator() == ',' && !m_hasMarks;
    const bool isSideNote = filled <= m_header.size() && !(maybeSplit && isDigits(m_cells[named]));
    const bool isLongComment = !maybeSplit && m_header.key(named - 1) == "comment";
    if (isSideNote || isLongComment) {
        return;
    }
    m_lines.faults().refuse(
        m_line,
        fmt::format("This line has {} but the header names {}{}.", countText(filled, "cell"), named,
                    maybeSplit ? ", as when a decimal comma splits a number in two" : ""),
        maybeSplit ? "Save the file with decimal points, or with semicolons between the cells."
                   : "Name every column, and put quotes round any text that holds the separator.");
}

std::optional<double> TableReader::number(Column column) const {
    std::string_view cell = m_cells[column];
    if (cell.ends_with('%')) {
        cell = trimmed(cell.substr(0, cell.size() - 1));
    }
    return parseNumber(cell, m_mark);
}

std::optional<Nanos> TableReader::time(TimeColumn column) const {
    std::string_view cell = m_cells[column.column];
    if (cell.ends_with('s') && cell.size() > column.unit.symbol.size() &&
        cell.ends_with(column.unit.symbol)) {
        cell = trimmed(cell.substr(0, cell.size() - column.unit.symbol.size()));
    }
    if (const auto count = parseScaled(cell, m_mark, column.unit.decimals)) {
        return Nanos{*count};
    }
    if (isMissing(cell)) {
        return std::nullopt;
    }
    if (isAmbiguous(cell)) {
        refuseCell(column.column, "could have a decimal mark or a thousands separator",
                   "Write all numbers with a decimal point and no thousands separators.");
    }
    if (parseNumber(cell, m_mark)) {
        refuseCell(column.column, "is too large to be a time",
                   "Check the column's unit, or correct this line.");
    }
    refuseCell(column.column, "is not a number", "Correct or delete this line.");
}

std::optional<Nanos> TableReader::duration(TimeColumn column) const {
    const auto value = time(column);
    if (value && *value < Nanos::zero()) {
        refuseCell(column.column, "is negative", "Correct or delete this line.");
    }
    return value;
}

std::optional<Nanos> TableReader::timestamp(TimeColumn column) {
    // One round value can be exact, as 1E+15 is; several in a run are not.
    constexpr int tenthOfAMillisecond = 5;
    const int power = lastDigitPower(m_cells[column.column]).value_or(0);
    const bool coarse = power > 0 && power + column.unit.decimals >= tenthOfAMillisecond;
    m_roundedRun = coarse ? m_roundedRun + 1 : 0;
    if (m_roundedRun >= 3) {
        refuseRounded(m_lines.faults(), m_line, m_cells[column.column]);
    }
    return time(column);
}

bool TableReader::isSummary(Column column, Nanos frameTime) {
    SummaryRows& summaries = m_summaries ? *m_summaries : m_summaries.emplace(column);
    if (summaries.isSuspect(m_cells, frameTime)) {
        // Looking ahead may move the text that the cells view.
        m_joined = std::string(m_row);
        m_row = m_joined;
        m_cells.split(m_row, m_header.separator());
        if (summaries.endsTable(m_lines.ahead(), m_header.separator())) {
            m_lines.faults().count(totalsRow, m_line);
            return true;
        }
    }
    summaries.learn(m_cells, frameTime);
    return false;
}

void TableReader::refuseCell(Column column, std::string_view complaint, std::string remedy) const {
    m_lines.faults().refuse(m_line,
                            fmt::format("The {} value {} {}.", m_header.name(column),
                                        quotedExcerpt(m_cells[column]), complaint),
                            std::move(remedy));
}

} // namespace framelens::importers
