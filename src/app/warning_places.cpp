#include "framelens/app/warning_places.h"

#include <charconv>

namespace framelens::app {
namespace {

/// The time that `text` begins with, as clockText() writes it with three decimals.
std::optional<Nanos> leadingClock(std::string_view text) {
    text = text.substr(0, text.find_first_not_of("0123456789:."));
    constexpr std::size_t longest = std::string_view("999:59:59.999.").size();
    if (text.find(':') == text.npos || text.size() > longest) {
        return std::nullopt;
    }
    const char* at = text.data();
    const char* const end = text.data() + text.size();
    std::int64_t seconds = 0;
    for (;;) {
        std::uint16_t part = 0;
        const auto [next, error] = std::from_chars(at, end, part);
        if (error != std::errc() || next == end) {
            return std::nullopt;
        }
        seconds = seconds * 60 + part;
        at = next + 1;
        if (*next == '.') {
            break;
        }
    }
    std::uint16_t millis = 0;
    if (std::from_chars(at, end, millis).ptr - at != 3) {
        return std::nullopt;
    }
    return std::chrono::seconds(seconds) + std::chrono::milliseconds(millis);
}

} // namespace

std::vector<TimeRange> placesOf(std::string_view warning, const metrics::Timeline& timeline) {
    constexpr std::string_view lead = " at ";
    std::vector<TimeRange> places;
    for (std::size_t at = warning.find(lead); at != warning.npos; at = warning.find(lead, at + 1)) {
        const std::optional<Nanos> time = leadingClock(warning.substr(at + lead.size()));
        if (time && *time <= timeline.stream->span().end + std::chrono::milliseconds(1)) {
            places.push_back({*time, *time});
        }
    }
    if (!places.empty()) {
        return places;
    }
    if (warning.find("as lost time") != warning.npos) {
        return timeline.stream->lost;
    }
    return warning.find("taken as idle") != warning.npos ? timeline.idle : places;
}

} // namespace framelens::app
