#pragma once

#include "framelens/core/picture.h"

#include <string>
#include <string_view>

// Users' text stays text in every format.
namespace framelens::report {

/// Well-formed UTF-8, with U+FFFD for what is not, and no control character but line feeds.
std::string cleanText(std::string_view text);

/// For an element's content or a quoted attribute.
std::string htmlText(std::string_view text);

/// On one line, so that it may stand in a table or a heading.
std::string markdownText(std::string_view text);

/// With an apostrophe in front if a spreadsheet would take it for a formula.
std::string spreadsheetText(std::string_view text);

/// spreadsheetText(), quoted if it holds a separator, a quote or a line break.
std::string csvText(std::string_view text);

/// For a file inside a page.
std::string base64(const Bytes& bytes);

} // namespace framelens::report
