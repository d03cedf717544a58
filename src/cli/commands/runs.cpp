#include "framelens/app/runs.h"

#include "framelens/app/search.h"
#include "framelens/core/text.h"
#include "src/cli/library_access.h"
#include "src/cli/output/console.h"
#include "src/cli/output/printable.h"
#include "src/cli/output/reported_output.h"
#include "src/cli/output/scene_output.h"

#include <algorithm>
#include <set>

namespace framelens::cli {
namespace {

/// One scene in the recordings of one app, device and scenario.
struct SceneRuns {
    std::string name;
    Labels labels;
    std::vector<app::Run> runs;
};

/// A lone number names a session, which stands for its whole batch; other words are a search.
std::vector<SessionSummary> chosenSessions(const store::Library& library,
                                           const Arguments& arguments) {
    std::vector<SessionSummary> sessions = library.list();
    const std::vector<std::string> words = arguments.texts("SEARCH");
    if (words.size() == 1 && wholeNumber(words[0])) {
        const Labels like = library.summary(sessionIdOf(words[0])).labels;
        std::erase_if(sessions, [&](const SessionSummary& session) {
            return session.labels.app != like.app || session.labels.device != like.device ||
                   session.labels.scenario != like.scenario;
        });
        return sessions;
    }
    std::erase_if(sessions, [&](const SessionSummary& session) {
        return !std::ranges::all_of(
            words, [&](const std::string& word) { return app::matchesSearch(session, word); });
    });
    return sessions;
}

std::vector<SceneRuns> scenesOf(const std::vector<SessionSummary>& sessions,
                                const std::optional<std::string>& only) {
    std::vector<SceneRuns> scenes;
    std::set<std::vector<std::string>> seen;
    for (const SessionSummary& session : sessions) {
        const Labels& labels = session.labels;
        for (const Scene& scene : session.scenes) {
            const std::string name(baseNameOf(scene.name));
            if ((!only || baseNameOf(*only) == name) &&
                seen.insert({labels.app, labels.device, labels.scenario, name}).second) {
                scenes.push_back({name, labels, app::runsOf(sessions, labels, name)});
            }
        }
    }
    return scenes;
}

Json millisJson(std::optional<Nanos> time) {
    return time ? Json(toMillis(*time)) : Json();
}

Json statisticsJson(const app::RunStatistics& statistics) {
    return Json::object({{"version", statistics.version},
                         {"count", statistics.count},
                         {"confirmed", statistics.confirmed},
                         {"excluded", statistics.excluded},
                         {"missing", statistics.missing},
                         {"doubtful", statistics.doubtful},
                         {"median_ms", millisJson(statistics.median)},
                         {"p90_ms", millisJson(statistics.p90)},
                         {"fastest_ms", millisJson(statistics.fastest)},
                         {"slowest_ms", millisJson(statistics.slowest)}});
}

Json runJson(const app::Run& run) {
    return Json::object({{"session", static_cast<std::int64_t>(run.session)},
                         {"recording", run.sessionName},
                         {"version", run.version},
                         {"scene", run.scene ? sceneJson(*run.scene) : Json()}});
}

Json sceneRunsJson(const SceneRuns& scene) {
    return Json::object({{"name", scene.name},
                         {"app", scene.labels.app},
                         {"device", scene.labels.device},
                         {"scenario", scene.labels.scenario},
                         {"versions", Json::array(app::statisticsOf(scene.runs), statisticsJson)},
                         {"runs", Json::array(scene.runs, runJson)}});
}

Table statisticsTable(const std::vector<app::Run>& runs) {
    std::vector<Table::Column> columns{{"Version"}};
    for (const char* heading : {"Runs", "Confirmed", "Median", "P90", "Fastest", "Slowest",
                                "Excluded", "Missing", "To check"}) {
        columns.push_back({heading, Table::Right});
    }
    Table table(std::move(columns));
    const auto time = [](std::optional<Nanos> value) { return value ? millisText(*value) : ""; };
    const auto ifAny = [](int count) { return count > 0 ? std::to_string(count) : ""; };
    for (const app::RunStatistics& row : app::statisticsOf(runs)) {
        table.addRow({row.version, std::to_string(row.count), std::to_string(row.confirmed),
                      time(row.median), time(row.p90), time(row.fastest), time(row.slowest),
                      ifAny(row.excluded), ifAny(row.missing), ifAny(row.doubtful)});
    }
    return table;
}

Table runsTable(const std::vector<app::Run>& runs) {
    Table table = sceneTable({{"ID", Table::Right}, {"Version"}, {"Recording"}, {"Run"}});
    for (const app::Run& run : runs) {
        std::vector<std::string> cells{idText(run.session), run.version, run.sessionName,
                                       run.scene ? run.scene->name : "(missing)"};
        table.addRow(run.scene ? sceneRow(std::move(cells), *run.scene) : std::move(cells));
    }
    return table;
}

std::string sceneRunsText(const SceneRuns& scene) {
    std::string title = scene.name;
    for (const auto field : {&Labels::app, &Labels::device, &Labels::scenario}) {
        addToList(title, scene.labels.*field);
    }
    return printable(title) + "\n" + runsTable(scene.runs).text("  ") + "\n" +
           statisticsTable(scene.runs).text("  ");
}

Status listRuns(const Invocation& call) {
    const store::Library library = openExistingLibrary(call.arguments);
    const std::vector<SessionSummary> sessions = chosenSessions(library, call.arguments);
    const std::vector<SceneRuns> scenes = scenesOf(sessions, call.arguments.text("--scene"));
    const std::vector reported = reportedBatches(library, sessions, call.arguments.text("--scene"));
    if (scenes.empty() && reported.empty()) {
        call.console.note("No saved scene matches.");
    }
    if (call.wantsJson()) {
        call.console.print(Json::object({{"scenes", Json::array(scenes, sceneRunsJson)},
                                         {"reported", Json::array(reported, reportedBatchJson)}})
                               .text());
        return Status::Done;
    }
    for (const SceneRuns& scene : scenes) {
        call.console.print((&scene == &scenes.front() ? "" : "\n") + sceneRunsText(scene));
    }
    for (const ReportedBatch& batch : reported) {
        call.console.print(reportedBatchText(batch));
    }
    return Status::Done;
}

} // namespace

Command runsCommand() {
    return {.name = "runs",
            .summary = "List a scene's runs, with their statistics for each version",
            .example = "framelens runs shop --scene Launch",
            .parameters = {{"SEARCH", Parameter::Any, "",
                            "Words as for list, or one session's id for the batch that it is in"},
                           {"--scene", Parameter::Optional, "NAME", "Only this scene"}},
            .run = listRuns};
}

} // namespace framelens::cli
