#include "src/importers/text/one_column.h"

#include "src/importers/text/encoding.h"
#include "src/importers/text/line_reader.h"

#include <algorithm>

namespace framelens::importers {
namespace {

/// 16,67 alone is more likely one number.
bool readsAsRow(std::string_view text) {
    const auto commas = std::ranges::count(text, ',');
    return text.find_first_of(";\t") == text.npos &&
           (commas > 1 || (commas == 1 && text.find('.') != text.npos));
}

bool readsAsNames(std::string_view text) {
    return text.find(',') != text.npos &&
           std::ranges::count_if(text, [](char c) { return c >= 'A' && c <= 'z'; }) > 1;
}

} // namespace

bool hasRowsInOneColumn(std::string_view start) {
    std::size_t filled = 0;
    std::size_t wrapped = 0;
    bool hasNames = false;
    for (const std::string_view line : firstLines(start, 100)) {
        const std::string row = unwrappedRow(line);
        filled += row.empty() ? 0 : 1;
        wrapped += row != line && readsAsRow(row) ? 1 : 0;
        hasNames = hasNames || readsAsNames(row);
    }
    return hasNames && wrapped * 2 > filled;
}

std::string unwrappedRow(std::string_view line) {
    line.remove_prefix(line.starts_with(utf8ByteOrderMark) ? utf8ByteOrderMark.size() : 0);
    line = line.substr(0, line.find_last_not_of(";\t") + 1);
    if (line.size() < 2 || line.front() != '"' || line.back() != '"') {
        return std::string(line);
    }
    const std::string_view inside = line.substr(1, line.size() - 2);
    std::string row;
    for (std::size_t i = 0; i < inside.size(); ++i) {
        row += inside[i];
        if (inside[i] != '"') {
            continue;
        }
        ++i;
        // A quote that is not doubled ends a cell, so the line has several.
        if (!inside.substr(i).starts_with('"')) {
            return std::string(line);
        }
    }
    return row;
}

} // namespace framelens::importers
