#include "src/importers/launches/launch_text.h"

#include "src/importers/text/encoding.h"
#include "src/importers/text/numbers.h"

#include <algorithm>
#include <array>

namespace framelens::importers {

std::string shortComponent(std::string_view component) {
    std::string name = toUtf8(component);
    const std::size_t slash = name.find('/');
    if (slash != std::string::npos &&
        name.substr(slash + 1).starts_with(name.substr(0, slash) + ".")) {
        name.erase(slash + 1, slash);
    }
    return name;
}

std::optional<double> leadingDuration(std::string_view text) {
    using Unit = std::pair<std::string_view, double>;
    constexpr std::array<Unit, 6> units{
        {{" ms", 1}, {"ms", 1}, {"s", 1e3}, {"m", 60e3}, {"h", 3600e3}, {"d", 86400e3}}};
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double millis = 0;
    // Android always ends with the milliseconds, so a duration without them was cut off.
    while (true) {
        const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
        text.remove_prefix(digits.size());
        const auto* const unit =
            std::ranges::find_if(units, [&](const Unit& u) { return text.starts_with(u.first); });
        const auto count = parseNumber(digits, '.');
        if (!count || digits.size() > 9 || unit == units.end()) {
            return std::nullopt;
        }
        millis += *count * unit->second;
        if (unit->first.ends_with("ms")) {
            return millis;
        }
        text.remove_prefix(unit->first.size());
    }
}

std::string onlyPackageOf(const std::vector<ReportedRun>& runs) {
    const auto packageOf = [](const ReportedRun& run) {
        const std::size_t slash = run.name.find('/');
        return run.name.substr(0, slash == std::string::npos ? 0 : slash);
    };
    const bool isOne = !runs.empty() && std::ranges::all_of(runs, [&](const ReportedRun& run) {
        return packageOf(run) == packageOf(runs.front());
    });
    return isOne ? packageOf(runs.front()) : "";
}

std::string withPlainSpaces(std::string_view line) {
    constexpr std::string_view noBreak = "\u00A0";
    std::string plain;
    for (std::size_t at = line.find(noBreak); at != line.npos; at = line.find(noBreak)) {
        plain.append(line.substr(0, at)).push_back(' ');
        line.remove_prefix(at + noBreak.size());
    }
    return plain.append(line);
}

std::string_view bareLine(std::string_view line) {
    constexpr std::string_view padding = " \t\",;";
    line.remove_prefix(std::min(line.find_first_not_of(padding), line.size()));
    return line.substr(0, line.find_last_not_of(padding) + 1);
}

} // namespace framelens::importers
