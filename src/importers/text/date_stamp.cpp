#include "src/importers/text/date_stamp.h"

#include "framelens/core/text.h"
#include "src/importers/text/numbers.h"

#include <algorithm>
#include <string>

namespace framelens::importers {
namespace {

using namespace std::chrono;

/// Takes up to `width` digits that come after a few other characters at most. -1 if none do.
int takeField(std::string_view& text, std::size_t width) {
    constexpr std::size_t longestGap = 4; // " at "
    const std::size_t start = text.find_first_of("0123456789");
    if (start > longestGap) {
        return -1;
    }
    text.remove_prefix(start);
    int value = 0;
    for (; width > 0 && !text.empty() && isDigit(text.front()); --width) {
        value = value * 10 + (text.front() - '0');
        text.remove_prefix(1);
    }
    return value;
}

/// Any digits straight after the seconds or after a point; three or six after a dash or an
/// underscore, where other counts are more likely a serial number.
Nanos takeFraction(std::string_view& text) {
    const std::size_t start = !text.empty() && isDigit(text.front()) ? 0 : 1;
    if (text.size() <= start) {
        return {};
    }
    const std::string_view rest = text.substr(start);
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    const bool dashed = text.front() == '-' || text.front() == '_';
    const bool isFraction = start == 0 || text.front() == '.' || text.front() == ',' ||
                            (dashed && (digits.size() == 3 || digits.size() == 6));
    if (digits.empty() || !isFraction) {
        return {};
    }
    text = rest.substr(digits.size());
    return Nanos{parseScaled("0." + std::string(digits), '.', 9).value_or(0)};
}

int hourOfDay(int hour, std::string_view after) {
    for (const std::string_view space : {" ", "_", "\u202F"}) {
        after.remove_prefix(after.starts_with(space) ? space.size() : 0);
    }
    const std::string half = asciiLower(after.substr(0, 2));
    const bool wordEnds = after.size() == 2 || (after.size() > 2 && after[2] < 'A');
    if (!wordEnds || (half != "am" && half != "pm")) {
        return hour;
    }
    return hour % 12 + (half == "pm" ? 12 : 0);
}

std::optional<Nanos> dateStampStarting(std::string_view text) {
    const int y = takeField(text, 4);
    const int m = takeField(text, 2);
    const int d = takeField(text, 2);
    const int hour = takeField(text, 2);
    const int minute = takeField(text, 2);
    const int second = takeField(text, 2);
    if (y < 2000 || y > 2099 || std::min({m, d, hour, minute, second}) < 0 || hour > 23 ||
        minute > 59 || second > 60) {
        return std::nullopt;
    }
    const year_month_day date = year{y} / m / d;
    if (!date.ok()) {
        return std::nullopt;
    }
    const Nanos fraction = takeFraction(text);
    return sys_days{date}.time_since_epoch() + hours{hourOfDay(hour, text)} + minutes{minute} +
           seconds{second} + fraction;
}

/// Takes the zone off the end of a date stamp.
std::optional<Nanos> takeZone(std::string_view& text) {
    const std::size_t sign = text.find_last_of("+-");
    if (sign != text.npos && findDateStamp(text.substr(0, sign))) {
        std::string digits(text.substr(sign + 1));
        std::erase(digits, ':');
        if (isDigits(digits) && (digits.size() == 2 || digits.size() == 4)) {
            std::string_view rest = digits;
            const hours whole{takeField(rest, 2)};
            const Nanos zone = whole + minutes{std::max(0, takeField(rest, 2))};
            const bool isBehind = text[sign] == '-';
            text = text.substr(0, sign);
            return isBehind ? -zone : zone;
        }
    }
    const std::string lower = asciiLower(text);
    const bool isUtc = lower.ends_with('z') || lower.ends_with("utc") || lower.ends_with("gmt");
    return isUtc ? std::optional(Nanos{}) : std::nullopt;
}

} // namespace

std::optional<ZonedTime> parseZonedTime(std::string_view text) {
    text = trimmed(text);
    const std::optional<Nanos> zone = takeZone(text);
    const std::optional<Nanos> written = findDateStamp(text);
    if (!written) {
        return std::nullopt;
    }
    return ZonedTime{*written - zone.value_or(Nanos{}), zone};
}

std::optional<Nanos> findDateStamp(std::string_view text) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (isDigit(text[i]) && (i == 0 || !isDigit(text[i - 1]))) {
            if (const auto stamp = dateStampStarting(text.substr(i))) {
                return stamp;
            }
        }
    }
    return std::nullopt;
}

} // namespace framelens::importers
