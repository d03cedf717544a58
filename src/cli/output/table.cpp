#include "src/cli/output/table.h"

#include "src/cli/output/printable.h"

#include <algorithm>

namespace framelens::cli {

Table::Table(std::vector<Column> columns) : m_columns(std::move(columns)) {}

void Table::addRow(std::vector<std::string> cells) {
    std::ranges::transform(cells, cells.begin(), printable);
    m_columns.resize(std::max(m_columns.size(), cells.size()));
    m_rows.push_back(std::move(cells));
}

std::string Table::text(std::string_view indent) const {
    std::vector<std::size_t> widths(m_columns.size());
    for (const std::vector<std::string>& row : m_rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            if (!row[i].empty()) {
                widths[i] =
                    std::max({widths[i], displayWidth(row[i]), m_columns[i].heading.size()});
            }
        }
    }

    std::string text;
    const auto addLine = [&](const std::vector<std::string>& cells) {
        std::string line(indent);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (widths[i] > 0) {
                const std::string padding(widths[i] - displayWidth(cells[i]), ' ');
                line += m_columns[i].align == Right ? padding + cells[i] : cells[i] + padding;
                line += "  ";
            }
        }
        line.erase(line.find_last_not_of(' ') + 1);
        text.append(line).append("\n");
    };

    std::vector<std::string> headings(m_columns.size());
    std::ranges::transform(m_columns, headings.begin(), &Column::heading);
    if (!std::ranges::all_of(headings, &std::string::empty)) {
        addLine(headings);
    }
    std::ranges::for_each(m_rows, addLine);
    return text;
}

} // namespace framelens::cli
