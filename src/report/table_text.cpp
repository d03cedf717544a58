#include "framelens/report/table_text.h"

#include "framelens/app/compare_text.h"
#include "framelens/core/text.h"
#include "src/report/escaping.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace framelens::report {
namespace {

std::string tsvText(std::string_view text) {
    std::string line(text);
    std::ranges::replace(line, '\n', ' ');
    // A leading quote would be taken off, and leave what follows to be read as a formula.
    return line.starts_with('"') ? "'" + cleanText(line) : spreadsheetText(line);
}

/// As a spreadsheet reads it.
std::string bareNumber(std::optional<double> value, int decimals) {
    std::string text = value ? numberText(*value, decimals) : "";
    std::erase(text, ',');
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
    }
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text;
}

std::string tsvRow(const app::Comparison& comparison, const app::Row& row) {
    const metrics::Difference& difference = row.difference;
    // The median of counts may end in a half, and a change may be finer than the values.
    const auto number = [&](double value) { return bareNumber(value, row.quantity.decimals + 2); };
    const std::vector<std::string> cells{
        tsvText(app::rowLabel(row)),
        tsvText(row.quantity.unit),
        tsvText(comparison.baseline->name),
        tsvText(comparison.candidate->name),
        number(difference.baseline),
        number(difference.candidate),
        number(difference.shift),
        bareNumber(row.percent(difference.shift), 1),
        difference.interval ? number(difference.interval->low) : "",
        difference.interval ? number(difference.interval->high) : "",
        tsvText(app::verdictText(row))};
    return fmt::format("{}\n", fmt::join(cells, "\t"));
}

std::string markdownTable(const app::Comparison& comparison) {
    std::string text = fmt::format("| Metric | {} | {} | Change | % | 95% interval | Verdict "
                                   "|\n|---|--:|--:|--:|--:|--:|---|\n",
                                   markdownText(comparison.baseline->name),
                                   markdownText(comparison.candidate->name));
    for (const app::Row& row : comparison.rows) {
        text +=
            fmt::format("| {} | {} | {} | {} | {} | {} | {} |\n", markdownText(app::rowLabel(row)),
                        app::quantityText(row.quantity, row.difference.baseline),
                        app::quantityText(row.quantity, row.difference.candidate),
                        app::changeText(row.quantity, row.difference.shift), app::percentText(row),
                        app::intervalText(row), app::verdictText(row));
    }
    return text;
}

} // namespace

std::string tableText(std::span<const app::Comparison> comparisons, TableStyle style) {
    std::string text;
    if (style == TableStyle::Markdown) {
        for (const app::Comparison& comparison : comparisons) {
            text.append(text.empty() ? "" : "\n").append(markdownTable(comparison));
        }
        return text;
    }
    text = "Metric\tUnit\tBaseline\tCandidate\tBaseline median\tCandidate median\tChange\t"
           "Change %\tInterval low\tInterval high\tVerdict\n";
    for (const app::Comparison& comparison : comparisons) {
        for (const app::Row& row : comparison.rows) {
            text += tsvRow(comparison, row);
        }
    }
    return text;
}

} // namespace framelens::report
