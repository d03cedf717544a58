#include "framelens/app/mappings.h"

#include "framelens/app/review.h"

#include <algorithm>
#include <sstream>

namespace framelens::app {

using importers::ColumnMapping;

namespace {

/// Each mapping is two lines: the header's names, then the assignments, with tabs between.
constexpr const char* settingKey = "column_mappings";

std::string lineOf(const std::vector<std::string>& cells) {
    std::string line;
    for (const std::string& cell : cells) {
        line.append(line.empty() ? "" : "\t").append(cell);
    }
    return line + "\n";
}

auto isFor(std::span<const std::string> header) {
    return [header](const ColumnMapping& m) { return importers::isSameHeader(m.header, header); };
}

std::vector<ColumnMapping> mappingsIn(const std::string& text) {
    std::vector<ColumnMapping> mappings;
    std::istringstream lines(text);
    std::string header;
    std::string assignments;
    while (std::getline(lines, header) && std::getline(lines, assignments)) {
        std::ranges::replace(assignments, '\t', '\n');
        ColumnMapping& mapping = mappings.emplace_back(importers::parseMapping(assignments));
        std::istringstream names(header);
        for (std::string name; std::getline(names, name, '\t');) {
            mapping.header.push_back(name);
        }
    }
    return mappings;
}

/// Forgets the mapping for `header`, and remembers `replacement` if there is one.
void replace(store::Library& library, std::span<const std::string> header,
             const ColumnMapping* replacement) {
    library.reviseSettings([&](store::Settings& settings) {
        std::string& text = settings[settingKey];
        std::vector<ColumnMapping> mappings = mappingsIn(text);
        std::erase_if(mappings, isFor(header));
        if (replacement != nullptr) {
            mappings.push_back(*replacement);
        }
        text.clear();
        for (const ColumnMapping& mapping : mappings) {
            text += lineOf(mapping.header) + lineOf(importers::assignmentsOf(mapping));
        }
    });
}

} // namespace

std::vector<ColumnMapping> rememberedMappings(const store::Library& library) {
    return mappingsIn(library.setting(settingKey));
}

std::optional<ColumnMapping> rememberedMapping(const store::Library& library,
                                               std::span<const std::string> header) {
    const std::vector<ColumnMapping> mappings = rememberedMappings(library);
    const auto found = std::ranges::find_if(mappings, isFor(header));
    return found == mappings.end() ? std::nullopt : std::optional(*found);
}

void rememberMapping(store::Library& library, const ColumnMapping& mapping) {
    if (std::ranges::count(rememberedMappings(library), mapping) == 0) {
        replace(library, mapping.header, &mapping);
    }
}

void forgetMapping(store::Library& library, std::span<const std::string> header) {
    replace(library, header, nullptr);
}

void noteMapping(const Origin& origin, std::vector<Problem>& notes) {
    const auto fact = std::ranges::find(origin.facts, importers::mappingFact, &Fact::name);
    if (fact == origin.facts.end()) {
        return;
    }
    const std::string cause = "Read by the column mapping " + fact->value + ".";
    if (std::ranges::count(notes, cause, &Problem::cause) == 0) {
        notes.push_back({.file = origin.path, .cause = cause});
    }
}

MappingTrial tryMapping(const importers::UnknownTable& table, const ColumnMapping& mapping,
                        const Task& task) {
    // As it would come back from the library, which also refuses one that makes no sense.
    std::string assignments = lineOf(importers::assignmentsOf(mapping));
    std::ranges::replace(assignments, '\t', '\n');
    importers::Source source = table.source;
    source.mapping = std::make_shared<const ColumnMapping>(importers::parseMapping(assignments));
    const Session session = std::move(importers::read(source, {}, task).front().session);
    return {figuresOf(session, task).metrics, session.origin.warnings};
}

} // namespace framelens::app
