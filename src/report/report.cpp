#include "framelens/report/report.h"

#include "framelens/core/files.h"
#include "framelens/core/text.h"
#include "framelens/report/comparison_json.h"
#include "framelens/report/score_json.h"
#include "framelens/report/session_json.h"
#include "src/report/formats/csv.h"
#include "src/report/sections/documents.h"
#include "src/report/words.h"

#include <algorithm>
#include <array>

namespace framelens::report {
namespace {

namespace fs = std::filesystem;

constexpr double gatheringShare = 0.9;

bool isSame(const fs::path& a, const fs::path& b) {
    std::error_code missing;
    return fs::equivalent(a, b, missing);
}

bool isInside(const fs::path& file, const fs::path& folder) {
    std::error_code missing;
    for (fs::path at = fs::canonical(file, missing); at.has_relative_path();) {
        at = at.parent_path();
        if (isSame(at, folder)) {
            return true;
        }
    }
    return false;
}

/// Any table in a folder that was read may be a capture, its markers or its labels.
bool wouldReplace(const fs::path& file, const fs::path& input) {
    const bool mayBeData = formatOf(file) == Format::Csv || formatOf(file) == Format::Json;
    return isSame(file, input) || isSame(file, input.parent_path() / "session.json") ||
           (mayBeData && isInside(file, input));
}

void requireUsableFile(Request request, std::span<const app::Side* const> sides) {
    for (const app::Side* side : sides) {
        for (const app::Member& member : side->members) {
            request.inputs.push_back(member.record.origin.path);
        }
    }
    requireUsableFile(request);
}

Bytes bytesOf(const std::string& text) {
    return {text.begin(), text.end()};
}

DocumentOptions optionsOf(const Request& request) {
    return {.pictures = formatOf(request.file) != Format::Markdown,
            .library = request.library,
            .population = request.population};
}

Bytes rendered(const Document& document, const Request& request, const Task& task) {
    if (formatOf(request.file) == Format::Pdf) {
        return request.pdf(document, task.part(gatheringShare, 1));
    }
    return bytesOf(formatOf(request.file) == Format::Html ? htmlOf(document)
                                                          : markdownOf(document));
}

Json sessionsJson(const app::Side& sessions, const app::Population* population, const Task& task) {
    std::vector<Json> each;
    forEachSession(sessions, task, [&](const Reviewed& reviewed) {
        each.push_back(reviewJson(reviewed.session, reviewed.review));
        each.back().add(
            {{"loads", scoredLoadsJson(reviewed.session, reviewed.record, population)}});
    });
    return Json::object(
        {{"sessions", Json::array(each)}, {"population", populationJson(population)}});
}

Bytes contentOf(const app::Side& sessions, const Request& request, const Task& task) {
    if (formatOf(request.file) == Format::Csv) {
        return bytesOf(sessionsCsv(sessions, request.population.get(), task));
    }
    if (formatOf(request.file) == Format::Json) {
        return bytesOf(sessionsJson(sessions, request.population.get(), task).text());
    }
    return rendered(sessionsDocument(sessions, optionsOf(request), task.part(0, gatheringShare)),
                    request, task);
}

Bytes contentOf(std::span<const app::Comparison> comparisons, const Request& request,
                const Task& task) {
    if (formatOf(request.file) == Format::Csv) {
        return bytesOf(comparisonCsv(comparisons));
    }
    if (formatOf(request.file) == Format::Json) {
        return bytesOf(comparisonJson(comparisons).text());
    }
    return rendered(
        comparisonDocument(comparisons, optionsOf(request), task.part(0, gatheringShare)), request,
        task);
}

[[noreturn]] void refuseEmpty() {
    throw Error({.cause = "There is nothing to report on.", .remedy = "Choose a session."});
}

} // namespace

std::optional<Format> formatOf(const fs::path& file) {
    constexpr std::array<std::pair<std::string_view, Format>, 6> formats{
        {{".html", Format::Html},
         {".htm", Format::Html},
         {".pdf", Format::Pdf},
         {".csv", Format::Csv},
         {".json", Format::Json},
         {".md", Format::Markdown}}};
    const std::string extension = asciiLower(file.extension().string());
    for (const auto& [name, format] : formats) {
        if (name == extension) {
            return format;
        }
    }
    return std::nullopt;
}

void requireUsableFile(const Request& request) {
    const fs::path& file = request.file;
    const auto refuse = [&](const char* cause, const char* remedy) {
        throw Error({.file = file, .cause = cause, .remedy = remedy});
    };
    if (!formatOf(file)) {
        refuse("The name does not say which kind of report to write.",
               "End it in .html, .pdf, .csv, .json or .md.");
    }
    if (formatOf(file) == Format::Pdf && !request.pdf) {
        refuse("This program cannot write PDF.", "Write .html and print that.");
    }
    std::error_code missing;
    if (file.has_parent_path() && !fs::is_directory(file.parent_path(), missing)) {
        refuse("The file's folder does not exist.", "Create it, or choose another.");
    }
    if (request.library && request.library->owns(file)) {
        refuse("The report would replace the library.", "Choose another name.");
    }
    if (std::ranges::any_of(request.inputs,
                            [&](const fs::path& input) { return wouldReplace(file, input); })) {
        refuse("The report would replace a file among its own sources.",
               "Choose another name or folder.");
    }
}

void writeReport(const app::Side& sessions, const Request& request, const Task& task) {
    if (sessions.members.empty()) {
        refuseEmpty();
    }
    requireUsableFile(request, std::array{&sessions});
    const Bytes content = contentOf(sessions, request, task);
    task.checkpoint();
    replaceFile(request.file, content);
}

void writeReport(std::span<const app::Comparison> comparisons, const Request& request,
                 const Task& task) {
    if (comparisons.empty()) {
        refuseEmpty();
    }
    requireUsableFile(request, sidesOf(comparisons));
    const Bytes content = contentOf(comparisons, request, task);
    task.checkpoint();
    replaceFile(request.file, content);
}

} // namespace framelens::report
