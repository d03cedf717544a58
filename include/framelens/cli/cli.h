#pragma once

#include "framelens/report/pdf_renderer.h"

#include <filesystem>
#include <iosfwd>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace framelens::cli {

/// The arguments named no command, so the window should open.
struct WindowRequest {
    std::filesystem::path library;            ///< From --library, else the default one.
    std::vector<std::filesystem::path> paths; ///< To import.
};

/// An exit status, or the window to open.
using Outcome = std::variant<int, WindowRequest>;

/// Runs the command line; `arguments` are without the program's name. Results go to `out` and all
/// else to `err`. While a command runs, Ctrl+C cancels it. For one thread at a time. Without
/// `pdf`, a report as PDF is refused.
Outcome run(std::span<const std::string> arguments, std::ostream& out, std::ostream& err,
            const report::PdfRenderer& pdf = {});

} // namespace framelens::cli
