#include "src/importers/formats/presentmon_clock.h"

#include "src/importers/text/date_stamp.h"
#include "src/importers/text/numbers.h"

#include <array>
#include <cmath>

namespace framelens::importers {
namespace {

using Kind = PresentMonClock::Kind;

struct ClockColumn {
    std::string_view key;
    Kind kind;
    int decimals;
    ClockReadAt readAt;
};

constexpr auto atStart = ClockReadAt::FrameStart;
constexpr auto atEnd = ClockReadAt::FrameEnd;

/// In order of preference.
constexpr std::array<ClockColumn, 12> clockColumns{{
    {"timeinseconds", Kind::Decimal, 9, atEnd},
    {"timeinms", Kind::Decimal, 6, atEnd},
    {"timeinqpc", Kind::Ticks, 0, atEnd},
    {"timeindatetime", Kind::Date, 0, atEnd},
    {"cpustarttime", Kind::Decimal, 6, atStart},
    {"cpustarttimeinms", Kind::Decimal, 6, atStart},
    {"cpustarttimeinseconds", Kind::Decimal, 9, atStart},
    {"cpustartqpctime", Kind::Decimal, 6, atStart},
    {"cpustartqpctimeinms", Kind::Decimal, 6, atStart},
    {"cpustartqpc", Kind::Ticks, 0, atStart},
    {"cpustartdatetime", Kind::Date, 0, atStart},
    {"qpctime", Kind::Ticks, 0, atEnd},
}};

} // namespace

PresentMonClock::PresentMonClock(const Header& header) {
    for (const ClockColumn& candidate : clockColumns) {
        m_column = header.find({candidate.key});
        if (m_column) {
            m_kind = candidate.kind;
            m_decimals = candidate.decimals;
            m_readAt = candidate.readAt;
            break;
        }
    }
}

Nanos PresentMonClock::read(const TableReader& table) {
    if (!m_column) {
        return LoggedFrame::noClock;
    }
    const std::string_view cell = table.text(*m_column);
    if (m_kind == Kind::Date) {
        return findDateStamp(cell).value_or(LoggedFrame::noClock);
    }
    m_rounded = m_rounded || (m_kind == Kind::Ticks && lastDigitPower(cell).value_or(0) > 4);
    if (const std::int64_t count = scaleShort(cell, table.decimalMark(), m_decimals); count >= 0) {
        return Nanos{count};
    }
    const auto count = parseScaled(cell, table.decimalMark(), m_decimals);
    return count ? Nanos{*count} : LoggedFrame::noClock;
}

std::optional<double> PresentMonClock::nanosPerUnit(std::span<FrameLog* const> logs) const {
    constexpr std::size_t enough = 2000;
    std::vector<double> ratios;
    for (const FrameLog* log : logs) {
        for (std::size_t i = 1; i < log->size() && ratios.size() < enough; ++i) {
            const LoggedFrame& before = (*log)[i - 1];
            const LoggedFrame& frame = (*log)[i];
            const Nanos between = m_readAt == atEnd ? frame.frameTime : before.frameTime;
            if (before.hasClock() && frame.hasClock() && frame.clock > before.clock &&
                between > Nanos::zero()) {
                ratios.push_back(toSeconds(between) / toSeconds(frame.clock - before.clock));
            }
        }
    }
    if (ratios.empty()) {
        return m_kind == Kind::Ticks ? std::nullopt : std::optional(1.0);
    }
    const double ratio = medianOf(std::move(ratios));
    if (m_kind == Kind::Ticks) {
        constexpr double usualTick = 100; // 10 MHz
        return std::abs(ratio / usualTick - 1) < 0.02 ? usualTick : ratio;
    }
    // Seconds under a name that says milliseconds, or the other way round.
    return std::pow(1000.0, std::round(std::log10(ratio) / 3));
}

bool PresentMonClock::calibrate(std::span<FrameLog* const> logs, Faults& faults) const {
    if (!m_column) {
        return false;
    }
    if (m_rounded) {
        faults.warn("A spreadsheet has rounded the time column, so holes in the log cannot be "
                    "found. The frame times are not affected.");
    }
    const std::optional<double> scale = m_rounded ? std::nullopt : nanosPerUnit(logs);
    if (scale == 1.0) {
        return true;
    }
    for (FrameLog* log : logs) {
        for (LoggedFrame& frame : *log) {
            const double seconds = toSeconds(frame.clock) * scale.value_or(0);
            const bool usable = scale && frame.hasClock() && std::abs(seconds) < 4e9;
            frame.clock = usable ? fromSeconds(seconds) : LoggedFrame::noClock;
        }
    }
    return scale.has_value();
}

} // namespace framelens::importers
