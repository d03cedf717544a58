#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace framelens::cli {

/// Rows of text in aligned columns. Cells are made printable, so they may hold users' text.
class Table {
public:
    enum Align { Left, Right };

    struct Column {
        std::string heading;
        Align align = Left;
    };

    /// Columns beyond these are aligned left. Without any heading there is no heading row.
    explicit Table(std::vector<Column> columns = {});

    void addRow(std::vector<std::string> cells);
    bool empty() const { return m_rows.empty(); }

    /// A column with nothing under its heading is left out.
    std::string text(std::string_view indent = {}) const;

private:
    std::vector<Column> m_columns;
    std::vector<std::vector<std::string>> m_rows;
};

} // namespace framelens::cli
