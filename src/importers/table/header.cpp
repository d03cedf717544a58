#include "src/importers/table/header.h"

#include "framelens/core/text.h"
#include "src/importers/table/cells.h"
#include "src/importers/text/line_reader.h"
#include "src/importers/text/numbers.h"

#include <algorithm>
#include <utility>

namespace framelens::importers {
namespace {

constexpr std::size_t mostLinesAbove = 200;

char likeliestSeparator(std::string_view line) {
    char best = Header::noSeparator;
    std::pair<std::size_t, std::size_t> most{0, 1};
    Cells cells;
    for (const char separator : {'\t', ';', ','}) {
        cells.split(line, separator);
        const std::pair counts{cells.filledSize(), cells.size()};
        if (cells.size() > 1 && counts > most) {
            most = counts;
            best = separator;
        }
    }
    return best;
}

std::vector<std::string> namesIn(std::string_view line, char separator) {
    Cells cells;
    cells.split(line, separator);
    std::vector<std::string> names;
    names.reserve(cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
        names.push_back(toUtf8(cells[i]));
    }
    return names;
}

/// The separator that a line such as "sep=|" declares to a spreadsheet.
std::optional<char> declaredSeparator(std::string_view line) {
    line.remove_prefix(line.starts_with('"') ? 1 : 0);
    if (line.size() > 4 && asciiLower(line.substr(0, 4)) == "sep=") {
        return line[4];
    }
    return std::nullopt;
}

/// "timestamps" states no unit, though it has the key of timestamp_s.
bool isPlural(std::string_view name, std::string_view stem) {
    return asciiLower(name).ends_with(std::string{stem.back(), 's'});
}

} // namespace

std::string nameKey(std::string_view name) {
    const std::string lower = asciiLower(name);
    std::string key;
    for (std::string_view rest = lower; !rest.empty(); rest.remove_prefix(1)) {
        const char c = rest.front();
        if (isDigit(c) || (c >= 'a' && c <= 'z')) {
            key += c;
        } else if (rest.starts_with("\u00B5") || rest.starts_with("\u03BC")) {
            key += 'u';
        } else if (c == '#' && !key.empty()) {
            key += "number"; // OCAT has both "GPU #" and "GPU".
        }
    }
    return key;
}

Header::Header(std::string_view line) : m_separator(likeliestSeparator(line)) {
    m_names = namesIn(line, m_separator);
    makeKeys();
}

Header::Header(std::vector<std::string> names, char separator)
    : m_names(std::move(names)), m_separator(separator) {
    makeKeys();
}

void Header::makeKeys() {
    for (const std::string& name : m_names) {
        m_keys.push_back(nameKey(name));
        m_namedSize = name.empty() ? m_namedSize : m_keys.size();
    }
}

std::optional<Column> Header::find(std::initializer_list<std::string_view> keys) const {
    for (const std::string_view key : keys) {
        if (const auto found = std::ranges::find(m_keys, key); found != m_keys.end()) {
            return found - m_keys.begin();
        }
    }
    return std::nullopt;
}

std::optional<TimeColumn> Header::findTime(std::initializer_list<std::string_view> stems) const {
    for (const std::string_view stem : stems) {
        for (const TimeUnit& unit : timeUnits) {
            const auto column = find({std::string(stem).append(unit.symbol)});
            if (column && !isPlural(name(*column), stem)) {
                return TimeColumn{*column, unit};
            }
        }
    }
    return std::nullopt;
}

std::optional<FoundHeader> findHeader(std::string_view text, const HeaderTest& test) {
    std::optional<FoundHeader> found;
    std::optional<char> declared;
    const std::vector<std::string_view> lines = firstLines(text, mostLinesAbove);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (const auto separator = declaredSeparator(lines[i])) {
            declared = separator;
            continue;
        }
        const bool useDeclared = declared && lines[i].find(*declared) != std::string_view::npos;
        Header header =
            useDeclared ? Header(namesIn(lines[i], *declared), *declared) : Header(lines[i]);
        if (header.namedSize() == 0) {
            continue;
        }
        // A title can read like a header of one column; the real header then follows it.
        if (test(header)) {
            found = {std::move(header), i};
        } else if (found) {
            break;
        }
    }
    return found;
}

} // namespace framelens::importers
