#include "framelens/core/text.h"
#include "src/importers/formats/plain_csv.h"
#include "src/importers/frames/stream_builder.h"
#include "src/importers/text/numbers.h"

#include <cmath>

// One column of rising numbers with no header.
namespace framelens::importers {
namespace {

constexpr std::size_t mostTitleLines = 10;

/// The line's number, if it holds one and nothing else.
std::optional<double> loneNumber(std::string_view line) {
    Cells cells;
    cells.split(line, Header::noSeparator);
    const auto number = parseNumber(cells[0], '.');
    return number ? number : parseNumber(cells[0], ',');
}

/// How many lines precede the first number.
std::size_t titleLines(const std::vector<std::string_view>& lines) {
    const auto isNumber = [](std::string_view line) { return loneNumber(line).has_value(); };
    return std::ranges::find_if(lines, isNumber) - lines.begin();
}

TableReader openColumn(LineReader& lines, std::string name) {
    for (auto count = titleLines(firstLines(lines.ahead(), mostTitleLines)); count > 0; --count) {
        lines.next();
    }
    return {lines, Header({std::move(name)}, Header::noSeparator)};
}

/// The one unit in which the median step gives between 1 and 1000 FPS.
TimeUnit findUnit(const Faults& reported, const Task& task) {
    Faults faults(reported.file()); // The second pass gives the warnings.
    LineReader lines(faults, task);
    TableReader table = openColumn(lines, "timestamp");
    std::vector<double> steps;
    std::size_t falls = 0;
    for (std::optional<double> last; table.next();) {
        table.timestamp({0, inNanos});
        const auto value = table.number(0);
        if (value && last && *value > *last) {
            steps.push_back(*value - *last);
        }
        falls += value && last && *value < *last ? 1 : 0;
        last = value ? value : last;
    }
    if (steps.size() <= falls * 10) {
        faults.refuse("The file is one column of numbers that do not rise as timestamps do.",
                      "If they are frame times, put the header frame_time_ms above them.");
    }
    // A step of 1 fits two units, and is more likely a count of frames than either.
    const double step = medianOf(std::move(steps));
    const double margin = table.decimalMark() == ',' ? 1.05 : 1.0001;
    for (const TimeUnit& unit : timeUnits) {
        const double rate = 1e9 / (step * std::pow(10.0, unit.decimals));
        if (rate > margin && rate < 1000 / margin) {
            return unit;
        }
    }
    faults.refuse("The unit of these timestamps cannot be told from their steps.",
                  "Put the header timestamp_ns, _us, _ms or _s above them.");
}

Reading read(Faults& faults, const Task& task) {
    const TimeUnit unit = findUnit(faults, task.part(0, 0.5));
    LineReader lines(faults, task.part(0.5, 1));
    TableReader table = openColumn(lines, "timestamp_" + std::string(unit.symbol));
    return readPlainTable(table, faults);
}

bool recognises(const Sample& sample) {
    const std::vector<std::string_view> lines = firstLines(sample.text, 200);
    const std::size_t titles = titleLines(lines);
    std::size_t numbers = 0;
    std::size_t others = 0;
    for (std::size_t i = titles; i < lines.size(); ++i) {
        if (loneNumber(lines[i])) {
            ++numbers;
        } else if (!trimmed(lines[i]).empty() && !lines[i].starts_with('#')) {
            ++others;
        }
    }
    // Below a header of several columns, 1,16 is two cells and no number.
    const bool isWiderTable = titles > 0 && numbers > 0 &&
                              lines[titles].find(',') != std::string_view::npos &&
                              lines[titles - 1].find(',') != std::string_view::npos;
    return titles < mostTitleLines && numbers >= 2 && others * 10 <= numbers && !isWiderTable;
}

} // namespace

Importer bareTimestampsImporter() {
    return {{"timestamps", "Timestamp list"}, recognises, read};
}

} // namespace framelens::importers
