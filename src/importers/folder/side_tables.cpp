#include "src/importers/folder/side_tables.h"

#include "framelens/core/text.h"
#include "src/importers/frames/stream_builder.h"
#include "src/importers/table/counter_log.h"
#include "src/importers/text/numbers.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace framelens::importers {
namespace {

constexpr LineFault markerWithoutLength{"Left out", "marker", "with no length"};
constexpr LineFault rowWithoutTime{"Left out", "row", "with no time"};

bool isMarkersHeader(const Header& header) {
    return header.findTime({"start"}) && header.findTime({"end"});
}

std::optional<TimeColumn> counterTimeColumn(const Header& header) {
    return header.findTime({"time", "timestamp"});
}

bool isYes(const TableReader& table, Column column) {
    constexpr std::array<std::string_view, 6> yes{"1", "true", "yes", "y", "x", "excluded"};
    constexpr std::array<std::string_view, 4> no{"0", "false", "no", "n"};
    const std::string word = nameKey(table.text(column));
    if (std::ranges::find(yes, word) != yes.end() || table.number(column) == 1.0) {
        return true;
    }
    if (std::ranges::find(no, word) == no.end() && table.number(column) != 0.0 &&
        !isMissing(table.text(column))) {
        table.refuseCell(column, "is neither yes nor no", "Write yes or no, or leave it empty.");
    }
    return false;
}

void checkLength(TimeRange extent, const Faults& faults) {
    if (extent.length() > longestCapture) {
        faults.refuse("The times in this file span over a month.", "Check their unit.");
    }
}

std::vector<Marker> readMarkerRows(TableReader& table, Faults& faults) {
    const Header& header = table.header();
    const TimeColumn startColumn = header.findTime({"start"}).value();
    const TimeColumn endColumn = header.findTime({"end"}).value();
    const auto nameColumn = header.find({"name", "marker", "label"});
    const auto excludedColumn = header.find({"excluded", "exclude"});
    std::vector<Marker> markers;
    while (table.next()) {
        const auto start = table.time(startColumn);
        const auto end = table.time(endColumn);
        if (!start || !end || *start == *end) {
            faults.count(markerWithoutLength, table.line());
            continue;
        }
        if (*end < *start) {
            table.refuseCell(endColumn.column, "is before the marker's start",
                             "Give the time at which it ends, not its length.");
        }
        std::string name = nameColumn ? toUtf8(table.text(*nameColumn)) : "";
        markers.push_back({{*start, *end},
                           name.empty() ? "Marker " + std::to_string(markers.size() + 1) : name,
                           excludedColumn && isYes(table, *excludedColumn)});
    }
    return markers;
}

void warnOfMarkersOutside(const std::vector<Marker>& markers, const PartClock& clock,
                          Faults& faults) {
    const auto isOutside = [&](const Marker& marker) {
        return !clock.touchesCapture(marker.range);
    };
    if (const std::size_t count = std::ranges::count_if(markers, isOutside); count > 0) {
        faults.warn(fmt::format("{} outside the capture, starting with \"{}\". Check which clock "
                                "the times are on, or give an offset in session.json.",
                                countText(count, "marker") + (count == 1 ? " lies" : " lie"),
                                std::ranges::find_if(markers, isOutside)->name));
    }
}

} // namespace

std::vector<Marker> readMarkers(Faults& faults, const PartClock& clock) {
    LineReader lines(faults, {});
    if (trimmed(lines.ahead()).empty()) {
        return {};
    }
    TableReader table(lines, readHeader(lines, isMarkersHeader, "start_s and end_s columns"),
                      TableKind::Typed);
    std::vector<Marker> markers = readMarkerRows(table, faults);
    if (markers.empty()) {
        return {};
    }
    TimeRange extent = markers.front().range;
    for (const Marker& marker : markers) {
        extent = {std::min(extent.start, marker.range.start),
                  std::max(extent.end, marker.range.end)};
    }
    checkLength(extent, faults);
    const Nanos shift = clock.shiftFor(extent, faults);
    for (Marker& marker : markers) {
        marker.range = {marker.range.start + shift, marker.range.end + shift};
    }
    if (clock.touchesCapture({extent.start + shift, extent.end + shift})) {
        warnOfMarkersOutside(markers, clock, faults); // Otherwise the clock has warned of all.
    }
    return markers;
}

std::vector<Counter> readCounters(Faults& faults, const PartClock& clock, const Task& task) {
    LineReader lines(faults, task);
    if (trimmed(lines.ahead()).empty()) {
        return {};
    }
    const auto hasTime = [](const Header& header) { return counterTimeColumn(header).has_value(); };
    TableReader table(lines, readHeader(lines, hasTime, "a time_s column"));
    const TimeColumn timeColumn = counterTimeColumn(table.header()).value();
    CounterLog log = CounterLog::ofOtherColumns(table.header(), std::array{timeColumn.column});
    log.keepRepeats(); // Load metrics need to know how often a counter was read.
    std::vector<Nanos> times;
    while (table.next()) {
        const auto time = table.timestamp(timeColumn);
        if (!time) {
            faults.count(rowWithoutTime, table.line());
            continue;
        }
        if (!times.empty() && *time < times.back()) {
            table.refuseCell(timeColumn.column, "is earlier than the one before",
                             "Sort the rows by time.");
        }
        times.push_back(*time);
        log.addRow(table);
    }
    if (times.empty()) {
        return {};
    }
    const TimeRange extent{times.front(), times.back()};
    checkLength(extent, faults);
    const Nanos shift = clock.shiftFor(extent, faults);
    for (Nanos& time : times) {
        time += shift;
    }
    return log.finish(times, faults);
}

} // namespace framelens::importers
