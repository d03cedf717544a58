#include "src/importers/frames/uptime_log.h"

#include "framelens/importers/device_clock.h"

#include <charconv>

namespace framelens::importers {
namespace {

using std::chrono::milliseconds;

/// The two are read one after the other, and each is cut to a whole millisecond.
constexpr milliseconds readingError{3};

std::optional<Nanos> millisAfter(std::string_view line, std::string_view label) {
    constexpr milliseconds longestUptime = std::chrono::years(50);
    const std::size_t at = line.find(label);
    if (at == line.npos) {
        return std::nullopt;
    }
    line.remove_prefix(at + label.size());
    std::int64_t count = -1;
    std::from_chars(line.data(), line.data() + line.size(), count);
    if (count < 0 || count > longestUptime.count()) {
        return std::nullopt;
    }
    return milliseconds(count);
}

} // namespace

bool UptimeLog::addLine(std::string_view line) {
    const std::optional<Nanos> awake = millisAfter(line, "Uptime: ");
    const std::optional<Nanos> sinceBoot = millisAfter(line, "Realtime: ");
    // A line that was cut off has too small a second number.
    if (!awake || !sinceBoot || *sinceBoot + readingError < *awake) {
        return false;
    }
    m_latest = awake;
    m_leastAsleep = std::min(m_leastAsleep, *sinceBoot - *awake);
    m_mostAsleep = std::max(m_mostAsleep, *sinceBoot - *awake);
    return true;
}

void UptimeLog::addFacts(Reading& reading) const {
    reading.addFact(clockFact, monotonicClock);
    if (m_latest && m_mostAsleep - m_leastAsleep <= readingError) {
        reading.addFact(asleepFact, std::to_string(m_leastAsleep / milliseconds(1)));
    }
}

} // namespace framelens::importers
