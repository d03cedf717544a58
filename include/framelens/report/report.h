#pragma once

#include "framelens/app/compare.h"
#include "framelens/report/pdf_renderer.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <vector>

// Sessions and comparisons as files to send to someone.
namespace framelens::report {

enum class Format { Html, Pdf, Csv, Json, Markdown };

/// By the extension, in any letter case.
std::optional<Format> formatOf(const std::filesystem::path& file);

struct Request {
    std::filesystem::path file;
    PdfRenderer pdf;
    /// The one that stored sessions came from, for trends and for the frames of a video that has
    /// gone. May be null.
    std::shared_ptr<store::Library> library;
    /// Files and folders that must stay as they are, besides the sessions' sources and `library`.
    std::vector<std::filesystem::path> inputs;
    /// From app::prepareLoads(), for a report of sessions; a comparison has its own. May be null.
    std::shared_ptr<const app::Population> population;
};

/// Throws Error if the file has no report's extension or no folder, or is one of the inputs.
/// writeReport() checks this too; ask first to refuse before slow work.
void requireUsableFile(const Request& request);

/// Both throw Error. A failed or cancelled call leaves an existing file whole.
void writeReport(const app::Side& sessions, const Request& request, const Task& task = {});
void writeReport(std::span<const app::Comparison> comparisons, const Request& request,
                 const Task& task = {});

} // namespace framelens::report
