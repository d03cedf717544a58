#include "framelens/app/import.h"
#include "framelens/app/screenshot_folding.h"
#include "framelens/app/video.h"
#include "framelens/core/text.h"
#include "src/cli/library_access.h"
#include "src/cli/output/console.h"
#include "src/cli/output/json.h"
#include "src/cli/output/scene_output.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelens::cli {
namespace {

app::AnalysisOptions optionsOf(const Arguments& arguments) {
    DedupSettings dedup{.fullSize = arguments.has("--full-size")};
    dedup.mode =
        arguments.choice("--mode", dedupModeNamed, "md5, ssim or changes").value_or(dedup.mode);
    dedup.threshold = arguments.number("--threshold", 0, 1).value_or(dedup.threshold);
    return {.dedup = dedup, .md5 = arguments.has("--md5")};
}

std::string analysisJson(const VideoAnalysis& analysis) {
    const Folding& folding = analysis.folding;
    Json json = Json::object({{"frames", analysis.index.frameCount()},
                              {"mode", dedupModeName(folding.settings.mode)},
                              {"threshold", folding.settings.threshold},
                              {"full_size", folding.settings.fullSize},
                              {"times_ms", Json::array(analysis.index.times, toMillis)},
                              {"kept", Json::array(folding.kept())},
                              {"block_starts", Json::array(folding.blockStarts)},
                              {"warnings", Json::array(analysis.index.warnings)}});
    if (!analysis.md5.empty()) {
        json.add({{"md5", Json::array(analysis.md5)}});
    }
    return json.text();
}

Table blocksTable(const VideoAnalysis& analysis) {
    Table table({{"First", Table::Right},
                 {"Last", Table::Right},
                 {"Frames", Table::Right},
                 {"Starts at", Table::Right}});
    const std::vector<FrameNumber>& starts = analysis.folding.blockStarts;
    for (std::size_t i = 0; i < starts.size(); ++i) {
        const FrameNumber end = i + 1 < starts.size() ? starts[i + 1] : analysis.folding.frameCount;
        table.addRow({std::to_string(starts[i]), std::to_string(end - 1),
                      std::to_string(end - starts[i]),
                      millisText(analysis.index.times[starts[i]])});
    }
    return table;
}

Table digestsTable(const VideoAnalysis& analysis) {
    Table table({{"Frame", Table::Right}, {"Time", Table::Right}, {"MD5"}, {"Kept"}});
    const std::vector<FrameNumber> kept = analysis.folding.kept();
    for (FrameNumber frame = 0; frame < analysis.index.frameCount(); ++frame) {
        table.addRow({std::to_string(frame), millisText(analysis.index.times[frame]),
                      analysis.md5[frame], std::ranges::binary_search(kept, frame) ? "yes" : ""});
    }
    return table;
}

std::string analysisText(const VideoAnalysis& analysis) {
    const Folding& folding = analysis.folding;
    return fmt::format(
        "{}\n{} in {}; {} kept ({} mode).\n",
        (analysis.md5.empty() ? blocksTable(analysis) : digestsTable(analysis)).text(),
        countText(folding.frameCount, "frame"), countText(folding.blockStarts.size(), "block"),
        numberText(static_cast<double>(folding.kept().size())),
        dedupModeName(folding.settings.mode));
}

std::filesystem::path videoFileOf(const Arguments& arguments) {
    std::string word = *arguments.text("VIDEO");
    if (!namesSession(word)) {
        return word;
    }
    return requireVideoInPlace(openExistingLibrary(arguments), arguments).video->path;
}

/// The session's screenshots, as if they were a video's frames.
VideoAnalysis screenshotAnalysis(const Invocation& call) {
    const app::AnalysisOptions options = optionsOf(call.arguments);
    if (options.md5) {
        throw Error({.cause = "--md5 is for a video's frames.", .remedy = "Leave it out."});
    }
    const std::string word = *call.arguments.text("VIDEO");
    VideoAnalysis analysis;
    if (namesSession(word)) {
        store::Library library = openExistingLibrary(call.arguments);
        const Session session = library.load(sessionIdOf(word));
        analysis.index.times = session.screenshotTimes;
        analysis.folding = app::foldStoredScreenshots(library, session, options.dedup, call.task);
    } else {
        const SessionContent content = app::readSession(word, {}, call.task.part(0, 0.1));
        analysis.index.times = content.session.screenshotTimes;
        analysis.folding = app::foldScreenshots(analysis.index.times.size(), content.screenshot,
                                                options.dedup, call.task.part(0.1, 1));
    }
    if (analysis.index.times.empty()) {
        throw Error({.cause = "The session has no screenshots.",
                     .remedy = "To fold a video, leave out --screenshots."});
    }
    return analysis;
}

Status dedup(const Invocation& call) {
    const VideoAnalysis analysis =
        call.arguments.has("--screenshots")
            ? screenshotAnalysis(call)
            : app::analyseVideo(videoFileOf(call.arguments), optionsOf(call.arguments), call.task);
    call.console.warn(analysis.index.warnings);
    call.console.print(call.wantsJson() ? analysisJson(analysis) : analysisText(analysis));
    return Status::Done;
}

} // namespace

Command dedupCommand() {
    return {.name = "dedup",
            .summary = "Fold a video into blocks of matching frames",
            .example = "framelens dedup launch.mp4 --mode ssim --threshold 0.95",
            .parameters = {videoOrIdParameter(),
                           {"--mode", Parameter::Optional, "md5|ssim|changes",
                            "When frames match (default: changes)"},
                           {"--threshold", Parameter::Optional, "X",
                            "The least SSIM that matches, from 0 to 1 (default: 0.9)"},
                           {"--full-size", Parameter::Flag, "", "Compare without reducing first"},
                           {"--md5", Parameter::Flag, "", "Give every frame's digest"},
                           {"--screenshots", Parameter::Flag, "",
                            "Fold the screenshots of a session or its folder instead"}},
            .run = dedup};
}

} // namespace framelens::cli
