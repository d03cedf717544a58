#pragma once

#include "src/importers/table/cells.h"

#include <cstddef>
#include <limits>

namespace framelens::importers {

/// How the rows of a table end. It tells a last row that was cut off from one that lacks only
/// its line end.
class RowPattern {
public:
    /// `columns` is how many cells a row is expected to have until one has been seen.
    explicit RowPattern(std::size_t columns) : m_fewestCells(columns) {}

    void learn(const Cells& row);

    /// Whether `row` has fewer cells than every row before, or ends in a shorter kind of number.
    bool isCutOff(const Cells& row) const;

private:
    std::size_t m_rows = 0;
    std::size_t m_fewestCells;
    std::size_t m_shortestEnd = std::numeric_limits<std::size_t>::max();
    // Of the number that ends each row: its digits either side of the mark, and how many rows
    // in a run have had as many.
    std::size_t m_wholeDigits = 0;
    std::size_t m_wholeRun = 0;
    std::size_t m_decimals = 0;
    std::size_t m_decimalsRun = 0;
};

} // namespace framelens::importers
