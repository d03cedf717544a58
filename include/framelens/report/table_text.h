#pragma once

#include "framelens/app/compare.h"

#include <span>
#include <string>

namespace framelens::report {

enum class TableStyle {
    Tsv,      ///< For a spreadsheet: bare numbers, with the unit in a column of its own.
    Markdown, ///< For a ticket or a chat: the window's words.
};

/// The rows of every comparison, worst first, for the clipboard.
std::string tableText(std::span<const app::Comparison> comparisons, TableStyle style);

} // namespace framelens::report
