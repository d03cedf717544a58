#pragma once

#include "framelens/importers/column_mapping.h"
#include "src/importers/importer.h"
#include "src/importers/table/header.h"

namespace framelens::importers {

/// The start of a table that is known by its shape alone: a line of names over rows of numbers.
struct LooseTable {
    std::vector<std::string> names; ///< None is empty, holds a control character or is there twice.
    char separator = ',';
    std::size_t linesAbove = 0;
    std::vector<std::vector<std::string>> rows; ///< Each as long as `names`.

    static std::optional<LooseTable> in(std::string_view text);

    std::optional<Column> find(std::string_view name) const;

    /// The column's numbers in `rows`; none if most of its cells hold something else.
    std::vector<double> numbers(Column column) const;

    /// The first column that the mapping names and the table lacks.
    std::optional<std::string> missingFor(const ColumnMapping& mapping) const;
};

/// What the names and the numbers suggest. It may name no column at all.
ColumnMapping guessMapping(const LooseTable& table);

Reading readMappedTable(const ColumnMapping& mapping, Faults& faults, const Task& task);

} // namespace framelens::importers
