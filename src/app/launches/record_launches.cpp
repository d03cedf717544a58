#include "framelens/app/record_launches.h"

#include "framelens/app/load.h"
#include "framelens/core/files.h"
#include "framelens/core/text.h"
#include "src/app/launches/launch_video.h"
#include "src/app/record/folder_writers.h"

#include <fmt/core.h>

#include <utility>

namespace framelens::app {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view reportFile = "am-start.txt";

void requireOptions(const LaunchOptions& options) {
    if (options.count < 1 || options.count > mostLaunches) {
        throw Error({.cause = fmt::format("{} launches cannot be recorded.", options.count),
                     .remedy = fmt::format("Ask for 1 to {}.", mostLaunches)});
    }
    if (options.watchFor < Nanos{} || options.watchFor > longestWatch) {
        throw Error({.cause = "A launch cannot be watched for that long.",
                     .remedy = fmt::format("Give 0 to {} seconds.", toSeconds(longestWatch))});
    }
}

std::string stateOf(LaunchKind kind) {
    constexpr auto states = std::to_array<std::string_view>({"COLD", "WARM", "HOT"});
    return std::string(states.at(static_cast<std::size_t>(kind)));
}

/// What Android reports, or before 10 what little it shows, counts for more than the intention.
std::string stateOf(const device::StartReport& report, LaunchKind intended) {
    if (!report.state.empty()) {
        return report.state;
    }
    if (report.wasResumed) {
        return "HOT";
    }
    return intended == LaunchKind::Hot ? "UNKNOWN" : stateOf(intended);
}

std::string nameOf(const std::string& state) {
    if (state == "COLD" || state == "WARM" || state == "HOT") {
        return state.front() + asciiLower(state.substr(1)) + " launch";
    }
    return state == "RELAUNCH" ? "Relaunch" : "Launch of unknown kind";
}

void writeText(const fs::path& file, std::string_view text) {
    replaceFile(file, Bytes(text.begin(), text.end()));
}

/// A run's folder while it is written. Import passes over it, since it is hidden.
class Draft {
public:
    explicit Draft(const fs::path& parent) : m_folder(parent / ".unfinished") {
        makeEmptyFolder(m_folder);
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    ~Draft() {
        std::error_code ignored;
        fs::remove_all(m_folder, ignored);
    }

    const fs::path& folder() const { return m_folder; }

    void keepAs(const fs::path& folder) const {
        std::error_code error;
        fs::rename(m_folder, folder, error);
        if (error) {
            throw Error({.file = folder,
                         .cause = "The folder cannot be made: " + error.message() + ".",
                         .remedy = "Choose a place that you may write to."});
        }
    }

private:
    fs::path m_folder;
};

/// Makes the runs, and keeps the account of them.
class LaunchSeries {
public:
    LaunchSeries(const LaunchOptions& options, const device::Phone& phone, device::Shell shell,
                 const Task& task)
        : m_options(options),
          m_app(device::readAppFacts(shell, options.target.package, task)),
          m_labels(labelsFor(options.target, device::readDeviceFacts(shell, task), m_app)),
          m_wallAtBoot(device::readClocks(shell, m_app.package, task).wallAtBoot),
          m_launcher(phone, m_app, options),
          m_result{.folder = options.target.folder} {
        makeEmptyFolder(m_result.folder);
    }

    const RecordedLaunch& record(int number, const Task& task) {
        const Draft draft(m_result.folder);
        const fs::path recording = draft.folder() / "recording.mp4";
        const LaunchRun run = m_launcher.run(recording, task);
        const device::StartReport& report = run.start.report;
        RecordedLaunch launch{.state = report.state, .whyRejected = run.whyRejected};
        if (run.whyRejected.empty()) {
            launch.totalTime = report.totalTime;
            launch.folder = m_result.folder / fmt::format("launch-{}", number);
            write(run, number, draft.folder(),
                  placeLaunch(run, recording, draft.folder() / "launch.mp4"));
            draft.keepAs(launch.folder);
            m_lastKept = launch.folder;
        } else {
            warn(fmt::format("Launch {} was left out. {}", number, run.whyRejected));
            noteFailure(report);
        }
        return m_result.runs.emplace_back(std::move(launch));
    }

    void warn(const std::string& warning) {
        if (std::ranges::count(m_result.warnings, warning) == 0) {
            m_result.warnings.push_back(warning);
        }
    }

    bool hasRun() const { return !m_lastKept.empty(); }
    const RecordedLaunches& result() const { return m_result; }

private:
    /// It joins a good run's report, where import counts it as a failed run, as a gate needs.
    void noteFailure(const device::StartReport& report) {
        m_reports += report.totalTime ? "Starting: Intent { }\nStatus: crashed\n" : report.text;
        if (hasRun()) {
            writeText(m_lastKept / reportFile, m_reports);
        }
    }

    SessionDescription describe(const LaunchRun& run, int number, const LaunchVideo& video) {
        const std::string state = stateOf(run.start.report, m_options.kind);
        const std::string name = nameOf(state);
        SessionDescription description{.labels = m_labels, .warnings = run.warnings};
        Labels& labels = description.labels;
        const std::string& given = m_options.target.labels.name;
        labels.name = fmt::format("{} {}", given.empty() ? name : given, number);
        if (labels.scenario.empty()) {
            labels.scenario = name;
        } else if (state != stateOf(m_options.kind)) {
            labels.scenario += ", " + asciiLower(name);
        }
        if (state != stateOf(m_options.kind)) {
            description.warnings.push_back(fmt::format(
                "Launch {} was meant as a {}, but was a {}. It has a scenario of its own.", number,
                asciiLower(nameOf(stateOf(m_options.kind))), asciiLower(name)));
        } else if (run.start.report.state.empty()) {
            description.warnings.emplace_back("The phone does not report the kind of a start, so "
                                              "it is named as it was prepared.");
        }
        std::ranges::copy(video.warnings, std::back_inserter(description.warnings));
        if (video.scene) {
            description.scenes.emplace_back(*video.scene).name = name;
        }
        return description;
    }

    /// Session time counts from when the screen recorder was started.
    void write(const LaunchRun& run, int number, const fs::path& folder, const LaunchVideo& video) {
        const Nanos origin = run.firstFrame.start;
        SessionDescription description = describe(run, number, video);
        description.offsets["video"] = video.firstFrame - origin;
        if (m_wallAtBoot) {
            description.started = *m_wallAtBoot + origin;
        }
        writeSessionJson(folder, description);
        CountersFile(folder).append(run.readings, origin);
        if (!run.layouts.empty()) {
            makeEmptyFolder(folder / "layouts");
        }
        for (const device::LayoutDump& dump : run.layouts) {
            const auto millis = (dump.time - origin) / std::chrono::milliseconds(1);
            writeText(folder / "layouts" / fmt::format("ms_{:06}.xml", millis), dump.xml);
        }
        m_reports = (hasRun() ? "" : m_reports) + run.start.report.text;
        writeText(folder / reportFile, m_reports);
        for (const std::string& warning : description.warnings) {
            warn(warning);
        }
    }

    const LaunchOptions& m_options;
    device::AppFacts m_app;
    Labels m_labels;
    std::optional<Nanos> m_wallAtBoot;
    Launcher m_launcher;
    RecordedLaunches m_result;
    fs::path m_lastKept;
    std::string m_reports; ///< Those in the last run that was kept, or that wait for the first.
};

} // namespace

RecordedLaunches recordLaunches(const LaunchOptions& options,
                                const std::function<void(const RecordedLaunch&)>& onRun,
                                const Task& task) {
    requireOptions(options);
    const device::Phone phone = device::choosePhone(device::findAdb(), options.target.serial, task);
    LaunchSeries series(options, phone, phone.shell(), task);
    const auto endEarly = [&](const std::string& why) {
        series.warn(fmt::format("Only {} of {} launches were made. {}", series.result().runs.size(),
                                options.count, why));
    };
    try {
        for (int number = 1; number <= options.count; ++number) {
            task.report(static_cast<double>(number - 1) / options.count);
            const RecordedLaunch& launch = series.record(number, task);
            if (onRun) {
                onRun(launch);
            }
        }
    } catch (const Cancelled&) {
        if (!series.hasRun()) {
            throw;
        }
        endEarly("The recording was stopped.");
    } catch (const Error& failure) {
        if (!series.hasRun()) {
            throw;
        }
        endEarly(failure.problem().text());
    }
    if (!series.hasRun()) {
        throw Error(
            {.cause = "No launch could be timed. " + series.result().runs.back().whyRejected,
             .remedy = "Unlock the phone, and check that the app starts from its icon."});
    }
    return series.result();
}

ImportReport importLaunches(store::Library& library, const RecordedLaunches& launches,
                            const Task& task) {
    constexpr double importShare = 0.5;
    ImportReport report =
        importPaths(library, {&launches.folder, 1}, {}, task.part(0, importShare));
    const auto count = static_cast<double>(report.sessions.size());
    double done = 0;
    for (const store::Added& session : report.sessions) {
        ensureLoads(library, session.id, report.warnings,
                    task.part(importShare, 1).part(done / count, (done + 1) / count));
        ++done;
    }
    return report;
}

} // namespace framelens::app
