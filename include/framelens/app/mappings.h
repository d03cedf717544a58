#pragma once

#include "framelens/importers/column_mapping.h"
#include "framelens/store/library.h"

// The column mappings that a library remembers, each for the tables with one header.
namespace framelens::app {

/// Oldest first.
std::vector<importers::ColumnMapping> rememberedMappings(const store::Library& library);

std::optional<importers::ColumnMapping> rememberedMapping(const store::Library& library,
                                                          std::span<const std::string> header);

/// Replaces the one for the same header.
void rememberMapping(store::Library& library, const importers::ColumnMapping& mapping);

/// Sessions that it read stay as they are.
void forgetMapping(store::Library& library, std::span<const std::string> header);

/// Adds a note of the mapping that read a session, if one did and `notes` does not name it yet.
void noteMapping(const Origin& origin, std::vector<Problem>& notes);

/// What importing a table by a mapping would give.
struct MappingTrial {
    SummaryMetrics metrics;
    std::vector<std::string> warnings;
};

/// Reads and measures the whole table. Throws Error.
MappingTrial tryMapping(const importers::UnknownTable& table,
                        const importers::ColumnMapping& mapping, const Task& task = {});

} // namespace framelens::app
