#include "src/importers/table/counter_log.h"

#include "framelens/core/text.h"
#include "src/importers/text/numbers.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace framelens::importers {

std::string unitOf(std::string_view name) {
    if (const std::size_t open = name.rfind('('); name.ends_with(')') && open != name.npos) {
        return std::string(trimmed(name.substr(open + 1, name.size() - open - 2)));
    }
    constexpr std::array<std::pair<std::string_view, std::string_view>, 19> units{{{"pct", "%"},
                                                                                   {"percent", "%"},
                                                                                   {"%", "%"},
                                                                                   {"bytes", "B"},
                                                                                   {"kb", "KB"},
                                                                                   {"mb", "MB"},
                                                                                   {"gb", "GB"},
                                                                                   {"mib", "MiB"},
                                                                                   {"gib", "GiB"},
                                                                                   {"c", "°C"},
                                                                                   {"w", "W"},
                                                                                   {"mw", "mW"},
                                                                                   {"ma", "mA"},
                                                                                   {"mv", "mV"},
                                                                                   {"hz", "Hz"},
                                                                                   {"mhz", "MHz"},
                                                                                   {"ghz", "GHz"},
                                                                                   {"ms", "ms"},
                                                                                   {"s", "s"}}};
    const std::size_t last = name.find_last_of("_ ");
    const std::string suffix = last == name.npos ? "" : asciiLower(name.substr(last + 1));
    const auto found = std::ranges::find(units, suffix, [](const auto& u) { return u.first; });
    return found == units.end() ? "" : std::string(found->second);
}

void addCounter(std::vector<Counter>& counters, std::string name, std::string unit,
                const Series& readings, TimeRange span) {
    Series kept;
    for (std::size_t i = 0; i < readings.times.size() && readings.times[i] < span.end; ++i) {
        const Nanos earliest = kept.times.empty() ? span.start : kept.times.back();
        if (!kept.times.empty() && readings.times[i] <= earliest) {
            kept.values.back() = readings.values[i];
        } else {
            kept.times.push_back(std::max(readings.times[i], earliest));
            kept.values.push_back(readings.values[i]);
        }
    }
    if (!kept.times.empty() &&
        std::ranges::find(counters, name, &Counter::name) == counters.end()) {
        counters.push_back({std::move(name), std::move(unit), std::move(kept)});
    }
}

CounterLog CounterLog::ofSensors(const Header& header, std::span<const Sensor> sensors) {
    CounterLog log;
    log.m_zeroMeansAbsent = true;
    for (const Sensor& sensor : sensors) {
        if (const auto column = header.find({sensor.key})) {
            log.addTrack(*column, sensor.counterName);
        }
    }
    return log;
}

CounterLog CounterLog::ofOtherColumns(const Header& header, std::span<const Column> taken) {
    CounterLog log;
    for (Column column = 0; column < header.size(); ++column) {
        if (!header.name(column).empty() && std::ranges::find(taken, column) == taken.end()) {
            log.addTrack(column, header.name(column));
        }
    }
    return log;
}

void CounterLog::addTrack(Column column, std::string_view name) {
    m_tracks.push_back({.column = column, .name = std::string(name)});
}

void CounterLog::addRow(const TableReader& table) {
    for (Track& track : m_tracks) {
        if (const auto value = table.number(track.column)) {
            ++track.numbers;
            std::vector<Run>& runs = track.runs;
            if (runs.empty() || runs.back().value != *value || runs.back().endRow != m_rows) {
                runs.push_back({m_rows, m_rows, *value});
            }
            ++runs.back().endRow;
        } else if (!isMissing(table.text(track.column)) && track.unreadable++ == 0) {
            track.firstUnreadable = table.line();
        }
    }
    ++m_rows;
}

Series CounterLog::readingsOf(const Track& track, std::span<const Nanos> rowTimes) const {
    Series readings;
    readings.times.reserve(track.runs.size());
    readings.values.reserve(track.runs.size());
    for (const Run& run : track.runs) {
        for (std::size_t row = run.firstRow; row < run.endRow; ++row) {
            if (readings.values.empty() || readings.values.back() != run.value ||
                rowTimes[row] - readings.times.back() >= m_repeatAfter) {
                readings.times.push_back(rowTimes[row]);
                readings.values.push_back(run.value);
            }
        }
    }
    return readings;
}

std::vector<Counter> CounterLog::finish(std::span<const Nanos> rowTimes, Faults& faults) {
    std::vector<Counter> counters;
    for (Track& logged : m_tracks) {
        const Track track = std::exchange(logged, {});
        const bool absent =
            m_zeroMeansAbsent &&
            std::ranges::all_of(track.runs, [](const Run& run) { return run.value == 0; });
        const bool repeated =
            std::ranges::find(counters, track.name, &Counter::name) != counters.end();
        if (track.numbers <= track.unreadable || absent || repeated) {
            continue;
        }
        if (track.unreadable > 0) {
            faults.warn(fmt::format("Left out {} of {} that could not be read, from line {} on.",
                                    countText(track.unreadable, "value"), track.name,
                                    track.firstUnreadable));
        }
        counters.push_back({track.name, unitOf(track.name), readingsOf(track, rowTimes)});
    }
    return counters;
}

} // namespace framelens::importers
