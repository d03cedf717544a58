#include "src/importers/launches/run_logs.h"

#include "src/importers/launches/logcat.h"

#include <algorithm>
#include <map>
#include <set>

namespace framelens::importers {

namespace fs = std::filesystem;

namespace {

struct Packages {
    std::set<std::string> displayed;
    std::set<std::string> neverDisplayed;
};

/// None for a log that cannot be read, which reading its session reports.
std::optional<Packages> packagesIn(const fs::path& file, const Task& task) {
    task.checkpoint();
    try {
        Faults faults(file);
        Logcat log = readLogcat(faults, task.part(0, 0));
        Packages packages{.neverDisplayed = std::move(log.neverDisplayed)};
        for (const ReportedRun& launch : log.launches) {
            packages.displayed.insert(launch.name.substr(0, launch.name.find('/')));
        }
        return packages;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// `displays` is how many of the `logs` display each package.
std::optional<std::string> absentApp(const Packages& own,
                                     const std::map<std::string, std::size_t>& displays,
                                     std::size_t logs) {
    for (const std::string& package : own.neverDisplayed) {
        if (displays.contains(package)) {
            return package;
        }
    }
    const auto commonest =
        std::ranges::max_element(displays, {}, [](const auto& entry) { return entry.second; });
    if (commonest == displays.end() || 2 * commonest->second <= logs ||
        std::ranges::any_of(own.displayed, [&](const std::string& package) {
            return displays.at(package) == commonest->second;
        })) {
        return own.displayed.empty() ? std::optional<std::string>("The app") : std::nullopt;
    }
    return commonest->first;
}

void addFailures(const std::vector<RunLog>& neighbours, const Task& task,
                 std::vector<Problem>& failures) {
    std::map<fs::path, Packages> loneLogs;
    std::map<std::string, std::size_t> displays;
    for (const RunLog& log : neighbours) {
        if (std::optional<Packages> packages = packagesIn(log.file, task)) {
            for (const std::string& package : packages->displayed) {
                ++displays[package];
            }
            if (log.isAlone) {
                loneLogs.emplace(log.file, std::move(*packages));
            }
        }
    }
    for (const auto& [file, packages] : loneLogs) {
        if (const auto app = absentApp(packages, displays, neighbours.size())) {
            failures.push_back(
                {.file = file,
                 .cause =
                     *app + " was never displayed in this log, which is all that the run left.",
                 .remedy = "Look in it for a crash, and record the run again."});
        }
    }
}

} // namespace

std::vector<Problem> runsNeverDisplayed(const std::vector<RunLog>& logs, const Task& task) {
    std::map<fs::path, std::vector<RunLog>> byParent;
    for (const RunLog& log : logs) {
        byParent[log.folder.parent_path()].push_back(log);
    }
    std::vector<Problem> failures;
    for (const auto& [parent, neighbours] : byParent) {
        if (neighbours.size() > 1 && std::ranges::any_of(neighbours, &RunLog::isAlone)) {
            addFailures(neighbours, task, failures);
        }
    }
    return failures;
}

bool standsForRunLog(const fs::path& file, const std::vector<RunLog>& logs) {
    return std::ranges::any_of(logs, [&](const RunLog& log) {
        return log.file.filename() == file.filename() &&
               log.folder.parent_path() == file.parent_path().parent_path();
    });
}

} // namespace framelens::importers
