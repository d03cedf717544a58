#include "src/importers/launches/log_markers.h"

#include "framelens/core/text.h"
#include "src/importers/folder/part_clock.h"
#include "src/importers/text/date_stamp.h"
#include "src/importers/text/numbers.h"
#include "src/importers/traces/clock_facts.h"

#include <algorithm>
#include <map>

namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

std::string_view factNamed(const std::vector<Fact>& facts, std::string_view name) {
    const auto found = std::ranges::find(facts, name, &Fact::name);
    return found == facts.end() ? std::string_view() : found->value;
}

/// Session time 0 on the log's clock; for local times, in UTC.
std::optional<Nanos> originOn(LogTime::Clock clock, const Capture& capture,
                              const std::vector<Fact>& facts) {
    const std::optional<Nanos> own = capture.clockOrigin;
    const bool isOwnWall = own && isWallClock(*own);
    if (clock != LogTime::Clock::Monotonic) {
        return isOwnWall ? own : findDateStamp(factNamed(facts, wallStartFact));
    }
    const std::string_view stated = factNamed(facts, monotonicStartFact);
    if (const auto nanos = parseScaled(stated.substr(0, stated.find(' ')), '.', 9)) {
        return Nanos{*nanos};
    }
    // A capture that starts at 0 counts from its own start, not from the device's.
    return isOwnWall || own == 0ns || factNamed(facts, "Clock") == "BOOTTIME" ? std::nullopt : own;
}

/// A local time is taken to be in the year that brings it nearest to the origin.
Nanos since(Nanos origin, const LogTime& logged) {
    using namespace std::chrono;
    if (logged.clock != LogTime::Clock::Local) {
        return logged.time - origin;
    }
    const year around = year_month_day(sys_days(floor<days>(origin))).year();
    Nanos nearest = Nanos::max();
    for (const year each : {around - years{1}, around, around + years{1}}) {
        const sys_days date(each / month{logged.month} / day{logged.day});
        const Nanos gap = date.time_since_epoch() + logged.time - origin;
        nearest = abs(gap) < abs(nearest) ? gap : nearest;
    }
    return nearest;
}

/// The one time zone that puts most of the times inside the capture.
std::optional<Nanos> zoneOf(const std::vector<Nanos>& times, TimeRange span) {
    std::optional<Nanos> best;
    std::pair<std::ptrdiff_t, int> bestScore{0, 2};
    for (Nanos zone = -12h; zone <= 14h; zone += 15min) {
        const auto isInside = [&](Nanos time) { return span.contains(time - zone); };
        const std::pair score(std::ranges::count_if(times, isInside), zone % 1h == 0ns ? 1 : 0);
        if (score >= bestScore) {
            best = score == bestScore ? std::nullopt : std::optional(zone);
            bestScore = score;
        }
    }
    return best;
}

/// One for each line, or none.
std::vector<Nanos> sessionTimes(const std::vector<MarkerLine>& lines, const Capture& capture,
                                const std::vector<Fact>& facts) {
    std::vector<Nanos> times;
    bool isLocal = false;
    for (const MarkerLine& line : lines) {
        const auto origin = line.time ? originOn(line.time->clock, capture, facts) : std::nullopt;
        if (!line.time || !origin) {
            return {};
        }
        times.push_back(since(*origin, *line.time));
        isLocal = line.time->clock == LogTime::Clock::Local;
    }
    const auto zone = isLocal ? zoneOf(times, capture.streams.front().span()) : 0ns;
    if (!zone) {
        return {};
    }
    for (Nanos& time : times) {
        time -= *zone;
    }
    return times;
}

} // namespace

std::optional<LogTime> logTimeOf(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of("[ "), line.size()));
    const std::string_view first = line.substr(0, line.find(' '));
    if (const std::size_t point = first.find('.');
        point != first.npos && isDigits(first.substr(0, point))) {
        const auto nanos = parseScaled(first, '.', 9);
        if (!nanos) {
            return std::nullopt;
        }
        const Nanos time{*nanos};
        return LogTime{isWallClock(time) ? LogTime::Clock::Epoch : LogTime::Clock::Monotonic, time};
    }
    // "10-24 16:43:20.957", or with a year first. 2000 was a leap year, so every day is in it.
    if ((first.size() != 5 && first.size() != 10) || first[first.size() - 3] != '-') {
        return std::nullopt;
    }
    const auto stamp = findDateStamp("2000-" + std::string(line.substr(first.size() - 5, 24)));
    if (!stamp) {
        return std::nullopt;
    }
    const auto midnight = floor<std::chrono::days>(*stamp);
    const std::chrono::year_month_day date{std::chrono::sys_days(midnight)};
    return LogTime{LogTime::Clock::Local, *stamp - midnight, static_cast<unsigned>(date.month()),
                   static_cast<unsigned>(date.day())};
}

std::vector<Marker> placeMarkers(const std::vector<MarkerLine>& lines, const Capture* capture,
                                 const std::vector<Fact>& facts, Faults& faults) {
    if (lines.empty()) {
        return {};
    }
    const std::vector<Nanos> times =
        capture != nullptr ? sessionTimes(lines, *capture, facts) : std::vector<Nanos>();
    if (capture == nullptr || times.empty()) {
        faults.warn("Left out " + countText(lines.size(), "marker line") +
                    ", since the log shares no clock with a frame log. Record it with "
                    "\"adb logcat -v monotonic\", and keep it in the frame log's folder.");
        return {};
    }
    const TimeRange span = capture->streams.front().span();
    std::vector<Marker> markers;
    std::map<std::string, Nanos> open;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (auto started = open.extract(lines[i].name)) {
            markers.push_back({{started.mapped(), times[i]}, lines[i].name});
        } else if (!lines[i].isStart) {
            faults.warn("The marker \"" + lines[i].name + "\" stops without having started.");
        }
        if (lines[i].isStart) {
            open[lines[i].name] = times[i];
        }
    }
    for (const auto& [name, start] : open) {
        // One from before the capture is more likely left over from an earlier run.
        markers.push_back({{start, span.contains(start) ? span.end : start}, name});
        faults.warn("The marker \"" + name + "\" never stops.");
    }
    const std::size_t outside = std::erase_if(markers, [&](const Marker& marker) {
        return marker.range.empty() || !PartClock{.capture = capture}.touchesCapture(marker.range);
    });
    if (outside > 0) {
        faults.warn("Left out " + countText(outside, "marker") + " from outside the capture.");
    }
    return markers;
}

} // namespace framelens::importers
