#include "framelens/importers/column_mapping.h"

#include "framelens/core/text.h"
#include "src/importers/text/encoding.h"
#include "src/importers/text/line_reader.h"

#include <algorithm>
#include <set>

namespace framelens::importers {
namespace {

struct TimeRole {
    std::string_view stem;
    MappedTime ColumnMapping::* field;
};

constexpr std::array<TimeRole, 3> timeRoles{{{"frame_time_", &ColumnMapping::frameTime},
                                             {"timestamp_", &ColumnMapping::timestamp},
                                             {"draw_", &ColumnMapping::draw}}};

[[noreturn]] void refuse(std::string cause) {
    throw Error({.cause = std::move(cause),
                 .remedy = "Map frame_time_ms=COLUMN, timestamp_ms=COLUMN or fps=COLUMN, and if "
                           "you wish draw_ms=COLUMN and counter=COLUMN. For _ms, a time may have "
                           "_s, _us or _ns."});
}

/// Where the column of a role goes; null if there is no such role.
std::string* slotFor(ColumnMapping& mapping, std::string_view role) {
    for (const auto& [stem, field] : timeRoles) {
        if (role.starts_with(stem) &&
            std::ranges::count(mappedUnits, role.substr(stem.size())) > 0) {
            (mapping.*field).unit = role.substr(stem.size());
            return &(mapping.*field).column;
        }
    }
    return role == "fps" ? &mapping.fps : nullptr;
}

void assign(ColumnMapping& mapping, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        refuse(quotedExcerpt(assignment) + " does not say which column is what.");
    }
    const std::string role = asciiLower(trimmed(assignment.substr(0, equals)));
    const std::string_view column = trimmed(assignment.substr(equals + 1));
    if (role == "counter") {
        auto& counters = mapping.counters ? *mapping.counters : mapping.counters.emplace();
        if (!column.empty()) {
            counters.emplace_back(column);
        }
        return;
    }
    std::string* slot = slotFor(mapping, role);
    if (slot == nullptr) {
        refuse("A column cannot be mapped to " + quotedExcerpt(role) + ".");
    }
    if (column.empty() || !slot->empty()) {
        refuse("The mapping must name one column for " + role + ".");
    }
    *slot = column;
}

void requireSense(const ColumnMapping& mapping) {
    std::set<std::string> taken;
    for (const std::string& column :
         {mapping.frameTime.column, mapping.timestamp.column, mapping.fps, mapping.draw.column}) {
        if (!column.empty() && !taken.insert(asciiLower(column)).second) {
            refuse("The column " + quotedExcerpt(column) + " is mapped twice.");
        }
    }
    if (mapping.fps.empty() && mapping.frameTime.column.empty() &&
        mapping.timestamp.column.empty()) {
        refuse("The mapping names no frame time, timestamp or FPS column.");
    }
    if (!mapping.fps.empty() && !(mapping.frameTime.column + mapping.draw.column).empty()) {
        refuse("Rows of FPS samples are not frames, so they have no frame time or draw time.");
    }
}

} // namespace

std::vector<std::string> assignmentsOf(const ColumnMapping& mapping) {
    std::vector<std::string> assignments;
    if (!mapping.fps.empty()) {
        assignments.push_back("fps=" + mapping.fps);
    }
    for (const auto& [stem, field] : timeRoles) {
        if (const MappedTime& time = mapping.*field; !time.column.empty()) {
            assignments.push_back(std::string(stem) + time.unit + "=" + time.column);
        }
    }
    if (mapping.counters) {
        for (const std::string& column : *mapping.counters) {
            assignments.push_back("counter=" + column);
        }
        if (mapping.counters->empty()) {
            assignments.emplace_back("counter=");
        }
    }
    return assignments;
}

ColumnMapping parseMapping(std::string_view lines) {
    ColumnMapping mapping;
    for (const std::string_view line : firstLines(lines, lines.size())) {
        if (!line.empty()) {
            assign(mapping, line);
        }
    }
    requireSense(mapping);
    return mapping;
}

std::string mappingText(const ColumnMapping& mapping) {
    std::string text;
    for (const std::string& assignment : assignmentsOf(mapping)) {
        addToList(text, assignment == "counter=" ? "no counters" : assignment);
    }
    return text;
}

bool isSameHeader(std::span<const std::string> a, std::span<const std::string> b) {
    return std::ranges::equal(a, b, {}, asciiLower, asciiLower);
}

} // namespace framelens::importers
