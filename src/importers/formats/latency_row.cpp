#include "src/importers/formats/latency_row.h"

#include "src/importers/text/numbers.h"

namespace framelens::importers {

std::optional<Numbers> numbersIn(std::string_view line) {
    const std::string_view gaps = line.find_first_of("\t;") == line.npos ? " ,\"" : " \t;\"";
    Numbers numbers;
    for (std::size_t at = line.find_first_not_of(gaps); at != line.npos;) {
        const std::string_view word = line.substr(at, line.find_first_of(gaps, at) - at);
        at = line.find_first_not_of(gaps, at + word.size());
        const auto value = parseScaled(word, '.', 0);
        if (numbers.isRow() || (!value && !parseNumber(word, '.'))) {
            return std::nullopt;
        }
        if (numbers.count == 1 && value && lastDigitPower(word).value_or(0) > 5) {
            numbers.rounded = word;
        }
        numbers.values[numbers.count++] = Nanos{value.value_or(-1)};
    }
    return numbers;
}

} // namespace framelens::importers
