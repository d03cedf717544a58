#include "src/importers/intake.h"

#include "src/importers/mapping/loose_table.h"
#include "src/importers/near_misses.h"
#include "src/importers/registry.h"

#include <algorithm>

namespace framelens::importers {

namespace fs = std::filesystem;

Intake::Intake(const TableOptions* tables, Task task)
    : m_tables(tables != nullptr ? *tables : TableOptions()), m_task(std::move(task)) {}

fs::path Intake::unpack(const fs::path& file, std::vector<Problem>& skipped) {
    const auto outer = std::ranges::find_if(m_nests, [&](const Nest& nest) {
        return std::ranges::mismatch(nest.place, file).in1 == nest.place.end();
    });
    Nest nest = outer == m_nests.end() ? Nest{.allowance = std::make_shared<Allowance>()} : *outer;
    if (++nest.depth > mostNestedArchives) {
        throw Error({.file = file,
                     .cause = "Archives are opened no more than " +
                              std::to_string(mostNestedArchives) + " deep.",
                     .remedy = "Unpack the outer ones yourself."});
    }
    nest.place = m_unpacked->placeFor(file);
    try {
        std::ranges::move(importers::unpack(file, nest.place, *nest.allowance, m_task),
                          std::back_inserter(skipped));
    } catch (const Error&) {
        std::error_code ignored;
        fs::remove_all(nest.place, ignored); // The next archive may need the room.
        throw;
    }
    m_nests.push_back(nest);
    return nest.place;
}

bool Intake::isCapture(const fs::path& file, const Sample& sample) {
    const bool isRecognised = importerFor(sample) != nullptr;
    if (!m_tables.given && (isRecognised || !m_tables.remembered)) {
        return isRecognised;
    }
    const std::optional<LooseTable> table = LooseTable::in(sample.text);
    std::optional<ColumnMapping> mapping;
    if (table && m_tables.given && !table->missingFor(*m_tables.given)) {
        mapping = m_tables.given;
        mapping->header = isRecognised ? std::vector<std::string>() : table->names;
    } else if (table && !isRecognised && m_tables.remembered) {
        mapping = m_tables.remembered(table->names);
    }
    if (mapping) {
        m_mappings[file] = std::make_shared<const ColumnMapping>(std::move(*mapping));
    }
    return isRecognised || m_mappings.contains(file);
}

void Intake::offer(const fs::path& file, const Sample& sample) const {
    const std::optional<LooseTable> table =
        m_tables.onUnknown && mayBeMapped(sample) ? LooseTable::in(sample.text) : std::nullopt;
    if (!table) {
        return;
    }
    UnknownTable unknown{.source = {.path = file, .capture = file},
                         .header = table->names,
                         .rows = table->rows,
                         .guess = guessMapping(*table)};
    for (Column column = 0; column < table->names.size(); ++column) {
        unknown.isNumeric.push_back(!table->numbers(column).empty());
    }
    finish(unknown.source);
    m_tables.onUnknown(std::move(unknown));
}

void Intake::finish(Source& source) const {
    source.path = m_unpacked->shown(source.path);
    source.unpacked = m_unpacked;
    if (source.capture && m_mappings.contains(*source.capture)) {
        source.mapping = m_mappings.at(*source.capture);
    }
}

} // namespace framelens::importers
