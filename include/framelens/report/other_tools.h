#pragma once

#include "framelens/metrics/other_tools.h"
#include "framelens/report/document.h"
#include "framelens/report/json.h"

// Other tools' figures as the window, the command line and reports word them.
namespace framelens::report {

inline constexpr std::string_view otherToolsTitle = "Why does my other tool disagree?";

/// A table for each topic: the tool's figure, its value, FrameLens's value and the
/// formula. A value that differs from FrameLens's has the difference as its detail.
std::vector<Table> otherToolsTables(const metrics::OtherTools& tools);

/// For a ticket or a chat.
std::string otherToolsMarkdown(const metrics::OtherTools& tools);

/// For a spreadsheet: a row for each figure, with bare numbers.
std::string otherToolsTsv(const metrics::OtherTools& tools);

Json otherToolsJson(const metrics::OtherTools& tools);

} // namespace framelens::report
