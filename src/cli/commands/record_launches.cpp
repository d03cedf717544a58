#include "src/cli/commands/record_launches.h"

#include "framelens/app/record_launches.h"
#include "framelens/core/text.h"
#include "src/cli/commands/record.h"
#include "src/cli/library_access.h"
#include "src/cli/output/console.h"
#include "src/cli/output/session_json.h"
#include "src/cli/output/table.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelens::cli {
namespace {

std::optional<app::LaunchKind> kindNamed(std::string_view name) {
    using enum app::LaunchKind;
    return name == "cold"   ? std::optional(Cold)
           : name == "warm" ? std::optional(Warm)
           : name == "hot"  ? std::optional(Hot)
                            : std::nullopt;
}

app::LaunchOptions optionsOf(const Arguments& arguments) {
    app::LaunchOptions options{
        .count = static_cast<int>(arguments.integer("--launches", 1, app::mostLaunches).value()),
        .dumpLayouts = arguments.has("--layouts")};
    options.kind =
        arguments.choice("--start", kindNamed, "cold, warm or hot").value_or(options.kind);
    if (const auto seconds = arguments.number("--watch", 0, toSeconds(app::longestWatch))) {
        options.watchFor = fromSeconds(*seconds);
    }
    options.target = recordTargetOf(arguments);
    return options;
}

std::string millisText(Nanos time) {
    return numberText(toMillis(time)) + " ms";
}

std::string outcomeOf(const app::RecordedLaunch& run) {
    if (!run.totalTime) {
        return "left out";
    }
    return (run.state.empty() ? "" : asciiLower(run.state) + ", ") + "first frame after " +
           millisText(*run.totalTime);
}

/// It takes no Task: Ctrl+C may have been pressed by now, to end the recording.
std::vector<SessionSummary> importRuns(const Invocation& call,
                                       const app::RecordedLaunches& launches) {
    store::Library library(libraryFile(call.arguments));
    const app::ImportReport report = app::importLaunches(library, launches);
    if (report.sessions.empty()) {
        throw Error(report.refused.at(0));
    }
    for (const auto* problems : {&report.refused, &report.warnings}) {
        for (const Problem& problem : *problems) {
            if (std::ranges::count(launches.warnings, problem.cause) == 0) {
                call.console.warn(problem.text());
            }
        }
    }
    std::vector<SessionSummary> sessions(report.sessions.size());
    std::ranges::transform(report.sessions, sessions.begin(),
                           [&](const store::Added& added) { return library.summary(added.id); });
    return sessions;
}

Json runJson(const app::RecordedLaunch& run) {
    const auto unlessEmpty = [](const std::string& text) {
        return text.empty() ? Json() : Json(text);
    };
    return Json::object({{"folder", unlessEmpty(run.folder.string())},
                         {"state", unlessEmpty(run.state)},
                         {"launch_ms", run.totalTime ? Json(toMillis(*run.totalTime)) : Json()},
                         {"rejected", unlessEmpty(run.whyRejected)}});
}

std::string sessionsText(const std::vector<SessionSummary>& sessions) {
    Table table({{"ID", Table::Right},
                 {"Name"},
                 {"Scenario"},
                 {"Proposed", Table::Right},
                 {"Confidence", Table::Right}});
    for (const SessionSummary& session : sessions) {
        const Scene* scene = session.scenes.empty() ? nullptr : &session.scenes.front();
        table.addRow({std::to_string(static_cast<long long>(session.id)), session.labels.name,
                      session.labels.scenario,
                      scene != nullptr ? millisText(scene->responseTime()) : "",
                      scene != nullptr ? numberText(scene->confidence, 2) : ""});
    }
    return table.text();
}

} // namespace

Parameters launchParameters() {
    return {
        {"--launches", Parameter::Optional, "N", "Start the app so often, and record each start"},
        {"--start", Parameter::Optional, "KIND", "Of launches: cold, warm or hot; else cold"},
        {"--watch", Parameter::Optional, "SECONDS",
         "How long to record a launch after its first frame; else 5"},
        {"--layouts", Parameter::Flag, "", "Also dump each launch's layouts, which slows it"}};
}

bool asksForLaunches(const Arguments& arguments) {
    if (arguments.has("--launches")) {
        for (const char* name :
             {"--seconds", "--layer", "--source", "--pictures", "--stdin-markers"}) {
            if (arguments.has(name)) {
                throw Error({.cause = fmt::format("{} does not go with --launches.", name),
                             .remedy = "Leave one of them out."});
            }
        }
        return true;
    }
    for (const Parameter& parameter : launchParameters()) {
        if (arguments.has(parameter.name)) {
            throw Error({.cause = fmt::format("{} is only for launches.", parameter.name),
                         .remedy = "Say how many, as in --launches 5."});
        }
    }
    return false;
}

Status recordLaunches(const Invocation& call) {
    const app::LaunchOptions options = optionsOf(call.arguments);
    call.console.note(app::recordingCaveat);
    int number = 0;
    const auto tell = [&](const app::RecordedLaunch& run) {
        call.console.note(
            fmt::format("Launch {} of {}: {}", ++number, options.count, outcomeOf(run)));
    };
    const app::RecordedLaunches launches = app::recordLaunches(options, tell, call.task);
    call.console.warn(launches.warnings);
    call.console.note("Saved in " + launches.folder.string());
    const std::vector<SessionSummary> sessions = call.arguments.has("--no-import")
                                                     ? std::vector<SessionSummary>()
                                                     : importRuns(call, launches);
    if (!sessions.empty()) {
        call.console.note("The proposed times enter the statistics once you confirm them.");
    }
    if (call.wantsJson()) {
        const auto sessionJson = [](const SessionSummary& session) { return summaryJson(session); };
        call.console.print(Json::object({{"folder", launches.folder.string()},
                                         {"sessions", Json::array(sessions, sessionJson)},
                                         {"launches", Json::array(launches.runs, runJson)},
                                         {"warnings", Json::array(launches.warnings)}})
                               .text());
    } else {
        call.console.print(sessions.empty() ? launches.folder.string() + "\n"
                                            : sessionsText(sessions));
    }
    return Status::Done;
}

} // namespace framelens::cli
