#include "framelens/app/frames.h"
#include "framelens/core/error.h"
#include "framelens/core/text.h"
#include "src/cli/library_access.h"
#include "src/cli/options.h"
#include "src/cli/output/console.h"
#include "src/cli/output/json.h"
#include "src/cli/output/printable.h"

#include <fmt/core.h>

namespace framelens::cli {
namespace {

std::shared_ptr<const Video> videoNamed(const Arguments& arguments, const Task& task) {
    const std::string word = *arguments.text("VIDEO");
    if (!namesSession(word)) {
        return std::make_shared<const Video>(app::openVerifiedVideo(word, task));
    }
    store::Library library = openExistingLibrary(arguments);
    const SessionId id = requireVideoInPlace(library, arguments).id;
    return app::loadWithVerifiedVideo(library, id, task).video;
}

Status saveFrame(const Invocation& call) {
    const FrameNumber frame = frameNumberOf(call.arguments, "N");
    const std::filesystem::path output = *call.arguments.text("--output");
    // This also keeps a slip of the arguments from overwriting the video.
    if (asciiLower(output.extension().string()) != ".png") {
        call.arguments.refuse("--output", "a file name that ends in .png");
    }
    const std::shared_ptr<const Video> video = videoNamed(call.arguments, call.task.part(0, 0.9));
    call.console.warn(video->index.warnings);
    const Size size = app::saveFrame(video, frame, output, call.task.part(0.9, 1));

    const double millis = toMillis(video->index.times[frame]);
    if (call.wantsJson()) {
        call.console.print(Json::object({{"frame", frame},
                                         {"time_ms", millis},
                                         {"width", size.width},
                                         {"height", size.height},
                                         {"file", output.string()}})
                               .text());
    } else {
        call.console.print(fmt::format("Wrote frame {} ({} ms, {}x{}) to {}.\n", frame,
                                       numberText(millis, 1), size.width, size.height,
                                       printable(output.string())));
    }
    return Status::Done;
}

} // namespace

Command frameCommand() {
    return {
        .name = "frame",
        .summary = "Save one frame of a video, upright",
        .example = "framelens frame launch.mp4 38 -o loaded.png",
        .parameters = {videoOrIdParameter(),
                       {"N", Parameter::Required, "", "The frame's number, from 0"},
                       {"--output", Parameter::Required, "FILE.png", "Where to write it", "-o"}},
        .run = saveFrame};
}

} // namespace framelens::cli
