#include "src/importers/table/row_pattern.h"

#include "src/importers/text/numbers.h"

#include <algorithm>

namespace framelens::importers {
namespace {

struct Shape {
    std::size_t wholeDigits = 0;
    std::size_t decimals = 0;
    bool hasMark = false;
};

Shape shapeOf(std::string_view cell) {
    std::size_t end = cell.size();
    while (end > 0 && isDigit(cell[end - 1])) {
        --end;
    }
    if (end > 0 && (cell[end - 1] == '.' || cell[end - 1] == ',')) {
        return {end - 1, cell.size() - end, true};
    }
    return {cell.size() - end, 0, false};
}

} // namespace

void RowPattern::learn(const Cells& row) {
    const std::string_view last = row[row.size() - 1];
    const Shape shape = shapeOf(last);
    m_fewestCells = m_rows++ == 0 ? row.size() : std::min(m_fewestCells, row.size());
    m_shortestEnd = std::min(m_shortestEnd, last.size());
    m_wholeRun = shape.wholeDigits == m_wholeDigits ? m_wholeRun + 1 : 1;
    m_wholeDigits = shape.wholeDigits;
    m_decimalsRun = shape.decimals == m_decimals ? m_decimalsRun + 1 : 1;
    m_decimals = shape.decimals;
}

bool RowPattern::isCutOff(const Cells& row) const {
    if (row.size() < m_fewestCells) {
        return true;
    }
    const std::string_view last = row[row.size() - 1];
    const Shape shape = shapeOf(last);
    if (shape.hasMark && shape.wholeDigits > 0 && shape.decimals == 0) {
        return true;
    }
    constexpr std::size_t rowsForAPattern = 5;
    if (m_rows < rowsForAPattern) {
        return false;
    }
    if (last.empty()) {
        return m_shortestEnd > 0;
    }
    if (!isDigit(last.back())) {
        return false;
    }
    return (m_decimalsRun == m_rows && shape.decimals < m_decimals) ||
           (m_wholeRun >= rowsForAPattern && !shape.hasMark && shape.wholeDigits < m_wholeDigits);
}

} // namespace framelens::importers
