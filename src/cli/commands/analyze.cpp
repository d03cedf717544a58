#include "framelens/app/frames.h"
#include "framelens/app/import.h"
#include "src/cli/measuring.h"
#include "src/cli/options.h"

namespace framelens::cli {
namespace {

Status analyze(const Invocation& call) {
    SessionContent content =
        app::readSession(*call.arguments.text("PATH"), call.arguments.text("--format").value_or(""),
                         call.task.part(0, 0.8));
    Session& session = content.session;
    if (!session.capture && session.video && !session.video->index.verified) {
        // The video is all there is to report on, and only decoding finds damage inside it.
        session.video = std::make_shared<const Video>(
            app::openVerifiedVideo(session.video->path, call.task.part(0.8, 0.95)));
    }
    printMeasured(call, std::move(session), call.task.part(0.95, 1));
    return Status::Done;
}

} // namespace

Command analyzeCommand() {
    const Parameters own{
        {"PATH", Parameter::Required, "", "A capture, a session folder or a video"},
        formatParameter()};
    return {.name = "analyze",
            .summary = "Measure a capture without storing it",
            .example = "framelens analyze capture.csv --refresh 120 --from 10 --to 70",
            .parameters = own + measuringParameters(),
            .run = analyze};
}

} // namespace framelens::cli
