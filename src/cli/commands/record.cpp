#include "src/cli/commands/record.h"

#include "framelens/app/import.h"
#include "framelens/app/review.h"
#include "src/cli/commands/record_launches.h"
#include "src/cli/library_access.h"
#include "src/cli/options.h"
#include "src/cli/output/console.h"
#include "src/cli/output/session_json.h"
#include "src/cli/output/session_text.h"
#include "src/cli/output/table.h"
#include "src/cli/record_terminal.h"

namespace framelens::cli {
namespace {

std::optional<app::FrameSource> sourceNamed(std::string_view name) {
    using enum app::FrameSource;
    return name == "auto"         ? std::optional(Automatic)
           : name == "latency"    ? std::optional(SurfaceFlinger)
           : name == "framestats" ? std::optional(FrameStats)
                                  : std::nullopt;
}

std::optional<app::RecordedPictures> picturesNamed(std::string_view name) {
    using enum app::RecordedPictures;
    return name == "screenshots" ? std::optional(Screenshots)
           : name == "video"     ? std::optional(Video)
           : name == "none"      ? std::optional(None)
                                 : std::nullopt;
}

app::RecordOptions optionsOf(const Arguments& arguments) {
    constexpr double longestSeconds = 24 * 3600;
    app::RecordOptions options{.target = recordTargetOf(arguments),
                               .layer = arguments.text("--layer").value_or("")};
    if (const auto seconds = arguments.number("--seconds", 1, longestSeconds)) {
        options.length = fromSeconds(*seconds);
    }
    options.frames = arguments.choice("--source", sourceNamed, "auto, latency or framestats")
                         .value_or(options.frames);
    options.pictures = arguments.choice("--pictures", picturesNamed, "screenshots, video or none")
                           .value_or(options.pictures);
    return options;
}

Status listDevices(const Invocation& call) {
    const std::vector<app::RecordableDevice> devices = app::recordableDevices(call.task);
    if (call.wantsJson()) {
        const auto deviceJson = [](const app::RecordableDevice& device) {
            return Json::object(
                {{"serial", device.serial},
                 {"model", device.model},
                 {"problem", device.problem ? problemJson(*device.problem) : Json()}});
        };
        call.console.print(Json::object({{"devices", Json::array(devices, deviceJson)}}).text());
        return Status::Done;
    }
    Table table({{"Serial"}, {"Model"}, {"State"}});
    for (const app::RecordableDevice& device : devices) {
        table.addRow(
            {device.serial, device.model, device.problem ? device.problem->text() : "Ready"});
    }
    call.console.print(table.text());
    return Status::Done;
}

/// It takes no Task: Ctrl+C has often been pressed by now, to end the recording.
/// `recorded` gains the warnings of the import and of the measurement.
SessionSummary importRecording(const Invocation& call, app::Recorded& recorded) {
    store::Library library(libraryFile(call.arguments));
    const app::ImportReport report = app::importPaths(library, std::span(&recorded.folder, 1));
    if (report.sessions.empty()) {
        throw Error(report.refused.at(0));
    }
    std::vector<std::string> warnings =
        app::review(library.load(report.sessions.front().id)).warnings;
    std::ranges::transform(report.warnings, std::back_inserter(warnings), &Problem::cause);
    for (const std::string& warning : warnings) {
        const auto isSaid = [&](const std::string& said) {
            return warning.ends_with(said) || said.ends_with(warning);
        };
        if (std::ranges::none_of(recorded.warnings, isSaid)) {
            call.console.warn(warning);
            recorded.warnings.push_back(warning);
        }
    }
    return library.summary(report.sessions.front().id);
}

Status record(const Invocation& call) {
    if (call.arguments.has("--list-devices")) {
        return listDevices(call);
    }
    if (asksForLaunches(call.arguments)) {
        return recordLaunches(call);
    }
    app::Recorder recorder(optionsOf(call.arguments));
    app::Recorded recorded = runInTerminal(recorder, call);
    call.console.note("Saved in " + recorded.folder.string());
    std::vector<SessionSummary> sessions;
    if (!call.arguments.has("--no-import")) {
        sessions.push_back(importRecording(call, recorded));
    }
    if (call.wantsJson()) {
        const auto sessionJson = [](const SessionSummary& session) { return summaryJson(session); };
        call.console.print(Json::object({{"folder", recorded.folder.string()},
                                         {"sessions", Json::array(sessions, sessionJson)},
                                         {"warnings", Json::array(recorded.warnings)}})
                               .text());
    } else {
        call.console.print(sessions.empty() ? recorded.folder.string() + "\n"
                                            : summariesText(sessions));
    }
    return Status::Done;
}

} // namespace

app::RecordTarget recordTargetOf(const Arguments& arguments) {
    app::RecordTarget target{.serial = arguments.text("--serial").value_or(""),
                             .package = arguments.text("--package").value_or("")};
    if (target.package.empty()) {
        throw Error({.cause = "No app was named.",
                     .remedy = "Give its package, as in --package com.example.game; \"adb shell pm "
                               "list packages\" lists them."});
    }
    const std::optional<std::string> folder = arguments.text("--output");
    target.folder = folder ? std::filesystem::path(*folder)
                           : app::newRecordingFolder(libraryFile(arguments), target.package);
    applyLabels(arguments, target.labels);
    return target;
}

Command recordCommand() {
    static const std::string packageHelp =
        "The app to record. " + std::string(app::recordingCaveat);
    const Parameters own{
        {"--package", Parameter::Optional, "NAME", packageHelp},
        {"--seconds", Parameter::Optional, "N", "How long to record; else until Q or Ctrl+C"},
        {"--serial", Parameter::Optional, "SERIAL", "Which device, if there are several"},
        {"--output", Parameter::Optional, "FOLDER",
         "A new or empty folder for the session; else one beside the library", "-o"},
        {"--layer", Parameter::Optional, "TEXT", "Pin the app's layer whose name holds this"},
        {"--source", Parameter::Optional, "NAME", "Of frames: auto, latency or framestats"},
        {"--pictures", Parameter::Optional, "KIND", "screenshots (one a second), video or none"},
        {"--stdin-markers", Parameter::Flag, "",
         "Each line of standard input starts a marker; an empty one ends it"},
        {"--no-import", Parameter::Flag, "", "Only write the folder"},
        {"--list-devices", Parameter::Flag, "", "List the devices that adb sees, and stop"}};
    return {.name = "record",
            .summary = "Record an Android app through adb",
            .example = "framelens record --package com.example.game --seconds 60 --scenario Menu",
            .parameters = own + launchParameters() + labelParameters(),
            .run = record};
}

} // namespace framelens::cli
