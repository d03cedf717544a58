#include "framelens/app/mappings.h"

#include "src/cli/library_access.h"
#include "src/cli/output/console.h"
#include "src/cli/output/json.h"
#include "src/cli/output/table.h"

#include <limits>

namespace framelens::cli {
namespace {

using importers::ColumnMapping;

std::string mappingsText(const std::vector<ColumnMapping>& mappings) {
    Table table({{"N", Table::Right}, {"Mapping"}, {"For tables with the columns"}});
    std::size_t number = 0;
    for (const ColumnMapping& mapping : mappings) {
        std::string header;
        for (const std::string& name : mapping.header) {
            header.append(header.empty() ? "" : ", ").append(name);
        }
        table.addRow({std::to_string(++number), importers::mappingText(mapping), header});
    }
    return table.empty() ? "No column mapping is remembered.\n" : table.text();
}

Json mappingJson(const ColumnMapping& mapping) {
    return Json::object({{"header", Json::array(mapping.header)},
                         {"map", Json::array(importers::assignmentsOf(mapping))}});
}

Status listMappings(const Invocation& call) {
    store::Library library = openExistingLibrary(call.arguments);
    std::vector<ColumnMapping> mappings = app::rememberedMappings(library);
    if (const auto number =
            call.arguments.integer("--forget", 1, std::numeric_limits<int>::max())) {
        if (*number > std::ssize(mappings)) {
            call.arguments.refuse("--forget", "a number from the list of mappings");
        }
        const ColumnMapping& mapping = mappings[*number - 1];
        app::forgetMapping(library, mapping.header);
        call.console.note("Forgot " + importers::mappingText(mapping) + ".");
        mappings = app::rememberedMappings(library);
    }
    call.console.print(call.wantsJson()
                           ? Json::object({{"mappings", Json::array(mappings, mappingJson)}}).text()
                           : mappingsText(mappings));
    return Status::Done;
}

} // namespace

Command mappingsCommand() {
    return {.name = "mappings",
            .summary = "List or forget the column mappings that the library remembers",
            .example = "framelens mappings --forget 2",
            .parameters = {{"--forget", Parameter::Optional, "N", "Forget this one of the list"}},
            .run = listMappings};
}

} // namespace framelens::cli
