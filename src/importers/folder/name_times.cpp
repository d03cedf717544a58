#include "src/importers/folder/name_times.h"

#include "framelens/core/text.h"
#include "src/importers/folder/part_clock.h"
#include "src/importers/frames/stream_builder.h"
#include "src/importers/table/header.h"
#include "src/importers/text/date_stamp.h"
#include "src/importers/text/numbers.h"

#include <map>
#include <set>

namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

using Times = std::vector<std::optional<Nanos>>;

/// A number in a name, with the unit written beside it: 1500ms, ms_001500, 1.5s.
struct NamedNumber {
    std::string text;
    std::optional<TimeUnit> unit;
};

bool isLetter(char c) {
    return c >= 'a' && c <= 'z';
}

std::optional<TimeUnit> unitBeside(std::string_view before, std::string_view after) {
    for (std::string_view gap : {"_", "-", " "}) {
        before.remove_suffix(before.ends_with(gap) ? 1 : 0);
    }
    for (const TimeUnit& unit : timeUnits) {
        const std::size_t length = unit.symbol.size();
        const bool follows =
            after.starts_with(unit.symbol) && (after.size() == length || !isLetter(after[length]));
        // A leading "s" is more likely short for "shot" than for seconds.
        if (follows || (length > 1 && before == unit.symbol)) {
            return unit;
        }
    }
    return std::nullopt;
}

std::vector<NamedNumber> numbersIn(std::string_view written) {
    constexpr std::string_view digits = "0123456789";
    const std::string lower = asciiLower(written);
    const std::string_view name = lower;
    std::vector<NamedNumber> numbers;
    for (std::size_t start = name.find_first_of(digits); start != name.npos;) {
        std::size_t end = std::min(name.find_first_not_of(digits, start), name.size());
        if (end + 1 < name.size() && name[end] == '.' && isDigit(name[end + 1])) {
            end = std::min(name.find_first_not_of(digits, end + 1), name.size());
        }
        numbers.push_back({std::string(name.substr(start, end - start)),
                           unitBeside(name.substr(0, start), name.substr(end))});
        start = name.find_first_of(digits, end);
    }
    return numbers;
}

/// Which of each name's numbers is its time: one with a unit, else the last that varies most.
std::size_t timePlace(const std::vector<std::vector<NamedNumber>>& names) {
    std::map<std::size_t, std::set<std::string>> values;
    std::set<std::size_t> withUnit;
    for (const auto& numbers : names) {
        for (std::size_t place = 0; place < numbers.size(); ++place) {
            values[place].insert(numbers[place].text);
            if (numbers[place].unit) {
                withUnit.insert(place);
            }
        }
    }
    std::size_t best = 0;
    std::pair<bool, std::size_t> bestScore;
    for (const auto& [place, distinct] : values) {
        const std::pair score{withUnit.contains(place) && distinct.size() > 1, distinct.size()};
        if (score >= bestScore) {
            bestScore = score;
            best = place;
        }
    }
    return best;
}

std::optional<Nanos> inUnit(std::string_view number, TimeUnit unit) {
    const auto count = parseScaled(number, '.', unit.decimals);
    return count ? std::optional(Nanos{*count}) : std::nullopt;
}

/// The time if the number says what it is: by its unit, or as an epoch stamp.
std::optional<Nanos> statedTime(const NamedNumber& number) {
    if (number.unit) {
        return inUnit(number.text, *number.unit);
    }
    for (const TimeUnit& unit : timeUnits) {
        if (const auto time = inUnit(number.text, unit); time && isWallClock(*time)) {
            return time;
        }
    }
    return std::nullopt;
}

/// Whole numbers are milliseconds, unless they count up by one. A few may have been deleted.
bool spreadCountingNames(Times& times) {
    std::set<Nanos> values;
    for (const auto& time : times) {
        if (time) {
            values.insert(*time);
        }
    }
    const auto counted =
        std::ranges::count_if(values, [&](Nanos v) { return values.contains(v + 1ms); });
    if (counted == 0 || static_cast<std::size_t>(counted) * 2 < values.size() - 1) {
        return false;
    }
    for (auto& time : times) {
        if (time) {
            time = std::min<Nanos>(*time - *values.begin(), longestCapture) * 1000;
        }
    }
    return true;
}

struct NamedTimes {
    Times times;
    bool counted = false;
};

NamedTimes timesFromNumbers(std::span<const std::string> names) {
    std::vector<std::vector<NamedNumber>> numbers;
    for (const std::string& name : names) {
        numbers.push_back(numbersIn(name));
    }
    const std::size_t place = timePlace(numbers);
    // Nobody names pictures by fractions of a millisecond.
    const bool inFractions = std::ranges::any_of(numbers, [&](const auto& found) {
        return place < found.size() && !isDigits(found[place].text);
    });
    Times stated(names.size());
    Times bare(names.size());
    bool anyStated = false;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (place < numbers[i].size()) {
            stated[i] = statedTime(numbers[i][place]);
            bare[i] = inUnit(numbers[i][place].text, inFractions ? inSeconds : inMillis);
            anyStated = anyStated || stated[i];
        }
    }
    if (anyStated) {
        return {stated};
    }
    const bool counted = spreadCountingNames(bare);
    return {bare, counted};
}

NamedTimes readNames(std::span<const std::string> names) {
    Times dates;
    std::set<Nanos> distinct;
    for (const std::string& name : names) {
        if (dates.emplace_back(findDateStamp(name))) {
            distinct.insert(*dates.back());
        }
    }
    // One date in every name is that of the run, and the time is elsewhere in the name.
    const bool byDate = distinct.size() > 1 || (names.size() == 1 && !distinct.empty());
    return byDate ? NamedTimes{dates} : timesFromNumbers(names);
}

} // namespace

Times timesFromNames(std::span<const std::string> names) {
    return readNames(names).times;
}

bool namesStateTimes(std::span<const std::string> names) {
    const auto statesTime = [](const std::string& name) {
        return std::ranges::any_of(numbersIn(name), [](const NamedNumber& number) {
            return statedTime(number).has_value();
        });
    };
    const auto isBare = [](const std::string& name) { return isDigits(name); };
    return names.size() > 1 && (std::ranges::all_of(names, statesTime) ||
                                (std::ranges::all_of(names, isBare) && !namesOnlyCount(names)));
}

bool namesOnlyCount(std::span<const std::string> names) {
    return readNames(names).counted;
}

} // namespace framelens::importers
