#include "src/importers/mapping/loose_table.h"

#include "framelens/core/text.h"
#include "src/importers/table/cells.h"
#include "src/importers/text/encoding.h"
#include "src/importers/text/line_reader.h"
#include "src/importers/text/numbers.h"

#include <algorithm>
#include <utility>

namespace framelens::importers {
namespace {

constexpr std::size_t mostLines = 300;
constexpr std::size_t rowsKept = 60;
constexpr std::size_t rowsThatProve = 6;

std::optional<double> numberIn(std::string_view cell) {
    const std::string_view digits = trimmed(cell.substr(0, cell.find_last_not_of("%mnus") + 1));
    const std::optional<double> number = parseNumber(digits, '.');
    return number ? number : parseNumber(digits, ',');
}

bool holdsNumber(const std::vector<std::string>& cells) {
    return std::ranges::any_of(cells, [](const auto& cell) { return numberIn(cell).has_value(); });
}

std::vector<std::string> cellsOf(std::string_view line, char separator) {
    Cells cells;
    cells.split(line, separator);
    std::vector<std::string> texts(cells.filledSize());
    for (std::size_t i = 0; i < texts.size(); ++i) {
        texts[i] = toUtf8(cells[i]);
    }
    return texts;
}

bool isUnitsRow(const std::vector<std::string>& cells) {
    constexpr std::size_t longestUnit = 3;
    return cells.size() > 1 && !holdsNumber(cells) && std::ranges::all_of(cells, [](const auto& c) {
               return nameKey(c).size() <= longestUnit;
           });
}

void addName(LooseTable& table, std::string name) {
    std::ranges::replace_if(name, [](unsigned char c) { return c < ' '; }, ' ');
    const std::string number = std::to_string(table.names.size() + 1);
    name = name.empty() ? "Column " + number : name;
    while (table.find(name)) {
        name.append(" (").append(number).append(")");
    }
    table.names.push_back(std::move(name));
}

/// The table whose header is the first of `lines`, if it is one.
std::optional<LooseTable> tableAt(std::span<const std::string_view> lines) {
    constexpr std::size_t mostColumns = 1000;
    LooseTable table{.separator = Header(lines.front()).separator()};
    const std::vector<std::string> names = cellsOf(lines.front(), table.separator);
    if (names.empty() || names.size() > mostColumns || holdsNumber(names)) {
        return std::nullopt;
    }
    bool isFirst = true;
    for (const std::string_view line : lines.subspan(1)) {
        std::vector<std::string> cells = cellsOf(line, table.separator);
        if (cells.empty() || line.starts_with('#') ||
            (std::exchange(isFirst, false) && isUnitsRow(cells))) {
            continue;
        }
        const bool fits = cells.size() <= names.size() && 2 * cells.size() >= names.size();
        if (fits && holdsNumber(cells)) {
            cells.resize(names.size());
            table.rows.push_back(std::move(cells));
        } else if (table.rows.size() < rowsThatProve) {
            return std::nullopt;
        }
        if (table.rows.size() == rowsKept) {
            break;
        }
    }
    for (const std::string& name : names) {
        addName(table, name);
    }
    return table.rows.size() >= 2 ? std::optional(std::move(table)) : std::nullopt;
}

} // namespace

std::optional<LooseTable> LooseTable::in(std::string_view text) {
    const std::vector<std::string_view> lines = firstLines(text, mostLines);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (std::optional<LooseTable> table = tableAt(std::span(lines).subspan(i))) {
            table->linesAbove = i;
            return table;
        }
    }
    return std::nullopt;
}

std::optional<Column> LooseTable::find(std::string_view name) const {
    const auto found = std::ranges::find(names, asciiLower(name), asciiLower);
    return found == names.end() ? std::nullopt : std::optional<Column>(found - names.begin());
}

std::vector<double> LooseTable::numbers(Column column) const {
    std::vector<double> values;
    std::size_t others = 0;
    for (const std::vector<std::string>& row : rows) {
        if (const std::optional<double> number = numberIn(row[column])) {
            values.push_back(*number);
        } else if (!isMissing(row[column])) {
            ++others;
        }
    }
    return values.size() > others ? values : std::vector<double>();
}

std::optional<std::string> LooseTable::missingFor(const ColumnMapping& mapping) const {
    std::vector<std::string> wanted = mapping.counters.value_or(std::vector<std::string>());
    wanted.insert(wanted.begin(), {mapping.frameTime.column, mapping.fps, mapping.timestamp.column,
                                   mapping.draw.column});
    const auto missing = std::ranges::find_if(
        wanted, [&](const auto& name) { return !name.empty() && !find(name); });
    return missing == wanted.end() ? std::nullopt : std::optional(*missing);
}

} // namespace framelens::importers
