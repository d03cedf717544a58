#include "framelens/app/bundle.h"
#include "framelens/app/review.h"
#include "framelens/core/text.h"
#include "src/cli/library_access.h"
#include "src/cli/options.h"
#include "src/cli/output/console.h"
#include "src/cli/output/json.h"
#include "src/cli/output/printable.h"
#include "src/cli/selection.h"

#include <fmt/core.h>

namespace framelens::cli {
namespace {

std::string reportText(const app::BundleReport& report, const std::string& file) {
    constexpr double megabyte = 1e6;
    const auto bytes = static_cast<double>(report.bytes);
    return fmt::format("Wrote {}{} to {} ({}).\n", countText(report.sessions, "session"),
                       report.videos > 0 ? " and " + countText(report.videos, "video") : "",
                       printable(file),
                       bytes < megabyte ? numberText(bytes / 1e3) + " kB"
                                        : numberText(bytes / megabyte, 1) + " MB");
}

std::optional<TimeRange> rangeIn(const Arguments& arguments, const store::Library& library,
                                 SessionId id) {
    if (!arguments.has("--from") && !arguments.has("--to")) {
        return std::nullopt;
    }
    const Session session = library.load(id);
    requireFrameLog(arguments, rangeParameters(), session);
    return rangeOf(arguments, *app::review(session).timeline->stream);
}

Status exportSessions(const Invocation& call) {
    const std::string file = *call.arguments.text("--output");
    // This also keeps a slip of the arguments from overwriting a capture.
    if (!asciiLower(file).ends_with(app::bundleExtension)) {
        throw Error({.file = file,
                     .cause = "A bundle's name ends in .framelens.",
                     .remedy = "Give such a name; for tables and pages, use report."});
    }
    store::Library library = openExistingLibrary(call.arguments);
    const std::vector<SessionId> ids = selectedSessions(call.arguments, library);
    const app::BundleOptions options{.videos = call.arguments.has("--videos"),
                                     .range = rangeIn(call.arguments, library, ids.at(0))};
    const app::BundleReport report = app::exportBundle(library, ids, file, options, call.task);
    if (report.screenshots) {
        call.console.note("It has every frame and the range's " +
                          countText(*report.screenshots, "screenshot") +
                          ", and opens at the range.");
    }
    if (report.videosLeftOut > 0) {
        call.console.note("Left out " + countText(report.videosLeftOut, "video") +
                          ", but for timings and thumbnails; --videos packs them.");
    }
    call.console.print(call.wantsJson() ? Json::object({{"file", file},
                                                        {"sessions", report.sessions},
                                                        {"videos", report.videos},
                                                        {"videos_left_out", report.videosLeftOut},
                                                        {"screenshots", report.screenshots},
                                                        {"bytes", report.bytes}})
                                              .text()
                                        : reportText(report, file));
    return Status::Done;
}

} // namespace

Command exportCommand() {
    return {.name = "export",
            .summary = "Write sessions into one file that another library can import",
            .example = "framelens export app=Shop,version=1.2 -o shop-1.2.framelens --videos",
            .parameters = {selectionParameter(),
                           {"--output", Parameter::Required, "FILE.framelens",
                            "Where to write the bundle", "-o"},
                           {"--videos", Parameter::Flag, "", "Pack the video files too"},
                           {"--from", Parameter::Optional, "SECONDS",
                            "Open at the range from here, with only its screenshots"},
                           {"--to", Parameter::Optional, "SECONDS", "Where that range ends"}},
            .run = exportSessions};
}

} // namespace framelens::cli
