#include "framelens/device/launching.h"

#include "framelens/device/pause.h"
#include "src/device/counters/parsers.h"
#include "src/device/reply_text.h"

#include <fmt/core.h>

namespace framelens::device {
namespace {

using namespace std::chrono_literals;

/// Longer than `am` and `uiautomator` wait before they give up by themselves.
constexpr Nanos longPatience = 90s;

std::string whyUntimed(std::string_view text, std::optional<Nanos> total) {
    const std::optional<std::string_view> status = valueOf(text, "Status:");
    if (status && status != "ok") {
        return fmt::format("Android gave its status as \"{}\".", *status);
    }
    if (total) {
        return *total > Nanos{} ? "" : "Its TotalTime is 0, as when the app is already in front.";
    }
    for (const std::string_view key : {"Error:", "java.lang.", "Security exception:"}) {
        if (const auto error = valueOf(text, key)) {
            return fmt::format("Android refused it: \"{}\".", *error);
        }
    }
    return "Android gave no TotalTime, as when the app crashes or the phone is locked.";
}

} // namespace

bool isRunning(Shell& shell, const std::string& package, const Task& task) {
    return !parseProcessList(shell.run(processListCommand, task).text, package).empty();
}

void forceStop(Shell& shell, const std::string& package, const Task& task) {
    constexpr int mostChecks = 30;
    shell.run("am force-stop " + shellWord(package), task);
    for (int check = 0; check < mostChecks && isRunning(shell, package, task); ++check) {
        pauseFor(100ms, task);
    }
}

void goHome(Shell& shell, const Task& task) {
    shell.run("input keyevent KEYCODE_HOME", task);
}

StartReport parseStartReport(std::string_view text) {
    const auto total =
        durationOf(valueOf(text, "TotalTime:").value_or(""), std::chrono::milliseconds(1));
    StartReport report{.text = std::string(text),
                       .state = std::string(wordAfter(text, "LaunchState:")),
                       .wasResumed = valueOf(text, "Warning: Activity not started").has_value(),
                       .whyUntimed = whyUntimed(text, total)};
    if (report.whyUntimed.empty()) {
        report.totalTime = total;
    }
    return report;
}

Start startApp(Shell& shell, const AppFacts& app, bool anew, const Task& task) {
    const std::string command = fmt::format("{}; am start -W -a android.intent.action.MAIN -c "
                                            "android.intent.category.LAUNCHER {}-n {}",
                                            bootTimeCommand, anew ? "--activity-clear-task " : "",
                                            shellWord(app.launchActivity));
    const std::string text = shell.run(command, task, longPatience).text;
    const std::size_t rest = text.find('\n') + 1;
    return {requireBootTime(text.substr(0, rest)), parseStartReport(text.substr(rest))};
}

std::optional<LayoutDump> dumpLayout(Shell& shell, const Task& task) {
    // A dump that fails leaves the file as it was, so no name is used twice.
    const std::string file = freshRemoteFile("xml");
    try {
        return parseLayoutDump(shell
                                   .run(fmt::format("uiautomator dump {0}; {1}; cat {0}; rm -f {0}",
                                                    file, bootTimeCommand),
                                        task, longPatience)
                                   .text);
    } catch (const Cancelled&) {
        shell.run("rm -f " + file);
        throw;
    }
}

std::optional<LayoutDump> parseLayoutDump(std::string_view text) {
    constexpr std::string_view closing = "</hierarchy>";
    const std::size_t start = std::min(text.find("<?xml"), text.find("<hierarchy"));
    const std::size_t end = text.rfind(closing);
    const std::string_view said = text.substr(0, start);
    const std::optional<Nanos> time = parseBootTime(said);
    if (end == text.npos || end < start || !time || said.find("dumped to") == said.npos) {
        return std::nullopt;
    }
    LayoutDump dump{*time, std::string(text.substr(start, end + closing.size() - start))};
    for (auto at = dump.xml.find("<node"); at != text.npos; at = dump.xml.find("<node", at + 1)) {
        ++dump.nodes;
    }
    return dump;
}

} // namespace framelens::device
