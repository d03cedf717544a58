#include "framelens/app/import.h"
#include "framelens/app/load_choice.h"
#include "framelens/report/score_json.h"
#include "src/cli/library_access.h"
#include "src/cli/load_options.h"
#include "src/cli/options.h"
#include "src/cli/output/console.h"
#include "src/cli/output/json.h"
#include "src/cli/output/load_output.h"
#include "src/cli/output/score_text.h"
#include "src/cli/scene_options.h"

namespace framelens::cli {
namespace {

app::LoadChoice choiceOf(const Arguments& arguments) {
    const auto frame = [&](std::string_view name) {
        return arguments.has(name) ? std::optional(frameNumberOf(arguments, name)) : std::nullopt;
    };
    return {frame("--start"), frame("--end"), arguments.text("--scene")};
}

/// They hold for this run alone.
void applyOptions(const Arguments& arguments, app::OpenSession& open) {
    Annotations& annotations = open.session.annotations;
    if (const PixelAreas areas(arguments); !areas.empty()) {
        std::ranges::copy(areas.within(app::pictureSizeOf(open)),
                          std::back_inserter(annotations.areas));
    }
    if (const std::optional<double> captureHz = captureRateOf(arguments)) {
        if (!open.session.video) {
            throw Error({.cause = "--capture-fps is for slow-motion video, and this has none.",
                         .remedy = "Leave it out."});
        }
        app::setCaptureRate(annotations, open.session.video->index, captureHz);
    }
}

struct Measured {
    Session session;
    app::ChosenLoad chosen;
};

Measured measurePath(const Invocation& call, const std::string& path, const Task& task) {
    app::RunRead read = app::readSession(path, {}, task.part(0, 0.05));
    app::OpenSession open{std::move(read.session), std::move(read.screenshot)};
    app::VideoFiles unpacked;
    if (open.session.video && !pathExists(open.session.video->path)) { // It is in an archive.
        unpacked = app::videosIn(path, nullptr, task.part(0.05, 0.05));
        Video video = *open.session.video;
        for (const std::filesystem::path& file : unpacked.files) {
            video.path = unpacked.unpacked->shown(file) == video.path ? file : video.path;
        }
        open.session.video = std::make_shared<const Video>(std::move(video));
    }
    if (read.runCount > 1) {
        call.console.note("This is the first of " + std::to_string(read.runCount) +
                          " runs. Import them to measure the others.");
    }
    applyOptions(call.arguments, open);
    app::ChosenLoad chosen =
        app::measureChosenLoad(open, choiceOf(call.arguments), {}, task.part(0.05, 1));
    return {std::move(open.session), std::move(chosen)};
}

Measured measureStored(const Invocation& call, SessionId id, const Task& task) {
    store::Library library = openExistingLibrary(call.arguments);
    app::OpenSession open{library.load(id),
                          [&](std::size_t index) { return library.screenshot(id, index); }};
    const Session stored = open.session;
    const std::vector<SceneLoad> saved = library.loads(id);
    applyOptions(call.arguments, open);
    app::ChosenLoad chosen;
    try {
        chosen = app::measureChosenLoad(open, choiceOf(call.arguments), saved, task);
    } catch (const Error& failure) {
        const std::optional<Problem> moved = relinkProblem(stored);
        throw Error(moved && moved->file == failure.problem().file ? *moved : failure.problem());
    }
    const std::vector<app::LoadSpan> spans = app::loadSpansOf(stored);
    const bool isOwn = std::ranges::count(spans, chosen.span) > 0 &&
                       app::currentLoad({&chosen.load, 1}, stored.annotations, chosen.span);
    if (isOwn && app::currentLoad(saved, stored.annotations, chosen.span) == nullptr) {
        try {
            library.saveLoads(id, {&chosen.load, 1});
        } catch (const Error& failure) {
            call.console.warn("The load was not saved. " + failure.problem().text());
        }
    }
    return {std::move(open.session), std::move(chosen)};
}

/// A load is no surer than the frames that it runs between.
void warnOfDoubts(const Session& session, app::ChosenLoad& chosen, Console& console) {
    std::vector<std::string>& warnings = chosen.load.warnings;
    if (chosen.scene && chosen.scene->status == SceneStatus::Excluded) {
        warnings.emplace_back("The scene is excluded, and counts in no comparison.");
    } else if (chosen.scene && chosen.scene->needsCheck()) {
        warnings.push_back("The scene is a doubtful proposal; check its frames. " +
                           chosen.scene->reason);
    }
    std::ranges::copy_if(
        session.origin.warnings, std::back_inserter(warnings),
        [&](const std::string& text) { return std::ranges::count(warnings, text) == 0; });
    if (session.video) {
        std::ranges::copy(session.video->index.warnings, std::back_inserter(warnings));
    }
    console.warn(warnings);
}

/// A file is scored only on request, since the library's runs may have to be decoded for it.
std::optional<app::Population> populationFor(const Invocation& call, bool isStored) {
    const std::string name = populationNameOf(call.arguments);
    if (!isStored && name.empty()) {
        return std::nullopt;
    }
    store::Library library = openExistingLibrary(call.arguments);
    app::Population population = app::populationNamed(library, name, call.task);
    if (population.runs >= app::fewestRunsForScore) {
        for (const Problem& problem : population.warnings) {
            call.console.warn(problem.text());
        }
    }
    return population;
}

Status load(const Invocation& call) {
    const std::string word = *call.arguments.text("PATH");
    auto [session, chosen] = namesSession(word) ? measureStored(call, sessionIdOf(word), call.task)
                                                : measurePath(call, word, call.task);
    warnOfDoubts(session, chosen, call.console);
    const std::optional<app::Population> population = populationFor(call, namesSession(word));
    const app::Score score =
        population ? app::scoreOf(chosen.load.metrics, *population) : app::Score{};
    if (!call.wantsJson()) {
        call.console.print(loadText(session, chosen.span, chosen.load) +
                           (population ? breakdownText(score, *population) : ""));
        return Status::Done;
    }
    Json json = report::loadJson(session, chosen.span, chosen.load,
                                 population ? std::optional(score) : std::nullopt);
    json.add({{"population", report::populationJson(population ? &*population : nullptr)}});
    call.console.print(json.text());
    return Status::Done;
}

} // namespace

Command loadCommand() {
    const Parameters what{
        {"PATH", Parameter::Required, "",
         "A video, a session folder, a filmstrip folder, a Chrome trace, or a session's id"},
        {"--scene", Parameter::Optional, "NAME", "A saved scene; else the first scene"},
        {"--start", Parameter::Optional, "N", "The frame or screenshot to start at, from 0"},
        {"--end", Parameter::Optional, "N", "The frame or screenshot that shows the result"}};
    return {.name = "load",
            .summary = "Give the Speed Index and the other load metrics of a scene",
            .example = "framelens load launch.mp4 --start 13 --end 96 --ignore 0,0,1080,80",
            .parameters =
                what + areaParameters() + Parameters{captureRateParameter(), populationParameter()},
            .run = load};
}

} // namespace framelens::cli
