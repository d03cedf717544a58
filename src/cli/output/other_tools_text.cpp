#include "src/cli/output/other_tools_text.h"

#include "framelens/report/other_tools.h"
#include "src/cli/output/table.h"

#include <fmt/core.h>

namespace framelens::cli {

std::string otherToolsText(const metrics::OtherTools& tools) {
    std::string text =
        fmt::format("\n{}\n  {}\n", report::otherToolsTitle, metrics::otherToolsTreatment);
    for (const report::Table& topic : report::otherToolsTables(tools)) {
        const std::vector<report::Column>& columns = topic.columns;
        Table table({{columns[0].title},
                     {},
                     {columns[1].title, Table::Right},
                     {columns[2].title, Table::Right},
                     {},
                     {columns[3].title}});
        for (const std::vector<report::Cell>& row : topic.rows) {
            table.addRow(
                {row[0].text, row[0].detail, row[1].text, row[2].text, row[2].detail, row[3].text});
            if (!row[3].detail.empty()) {
                table.addRow({"", "", "", "", "", row[3].detail});
            }
        }
        text += "\n" + table.text("  ");
    }
    return text;
}

} // namespace framelens::cli
