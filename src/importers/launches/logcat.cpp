#include "src/importers/launches/logcat.h"

#include "framelens/core/reported_keys.h"
#include "framelens/core/text.h"
#include "src/importers/launches/launch_attempts.h"
#include "src/importers/launches/launch_text.h"
#include "src/importers/text/encoding.h"
#include "src/importers/text/line_reader.h"

#include <algorithm>
#include <map>
#include <set>

namespace framelens::importers {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr LineFault unreadable{"Left out", "launch line", "whose time cannot be read"};
constexpr LineFault repeatedLine{"Left out", "line", "that the log holds twice"};

std::optional<std::string_view> after(std::string_view line, std::string_view words) {
    const std::size_t at = line.find(words);
    return at == npos ? std::nullopt : std::optional(line.substr(at + words.size()));
}

struct LaunchLine {
    std::string component;
    std::optional<double> millis;
};

/// "Displayed com.example/.Main for user 0: +226ms (total +260ms)". The total includes the
/// activities that led to this one, as the TotalTime of `am start` does.
std::optional<LaunchLine> launchIn(std::string_view line, std::string_view verb) {
    std::string_view rest = after(line, verb).value_or("");
    rest.remove_prefix(rest.starts_with("activity ") ? 9 : 0);
    const std::string_view component = rest.substr(0, rest.find_first_of(" :,"));
    const auto time = after(rest, ": ");
    if (!time || component.find('/') == npos || component.find('.') > component.find('/')) {
        return std::nullopt;
    }
    const bool hasTotal = time->find(" (") != npos;
    return LaunchLine{shortComponent(component),
                      leadingDuration(hasTotal ? after(*time, "(total ").value_or("") : *time)};
}

/// The package in "Start proc 4321:com.example/u0a12 for top-activity {com.example/.Main}".
std::optional<std::string> packageStartedIn(std::string_view line) {
    const std::string_view rest = after(line, "Start proc ").value_or("");
    const std::string_view target = after(rest, "activity ").value_or("");
    if (target.find('/') == npos) {
        return std::nullopt;
    }
    return toUtf8(target.substr(0, target.find('/')).substr(target.starts_with('{') ? 1 : 0));
}

std::optional<MarkerLine> markerIn(std::string_view line) {
    for (const bool isStart : {true, false}) {
        if (const auto rest = after(line, isStart ? "gb_marker_start" : "gb_marker_stop")) {
            std::string_view name = *rest;
            name.remove_prefix(std::min(name.find_first_not_of(" \t-:"), name.size()));
            return MarkerLine{.name = toUtf8(bareLine(name)), .isStart = isStart};
        }
    }
    return std::nullopt;
}

bool hasLogPrefix(std::string_view line) {
    constexpr std::string_view levels = "VDIWEF";
    const auto isLevelAt = [&](std::size_t at) {
        return at + 1 < line.size() && levels.find(line[at]) != npos &&
               (line[at + 1] == '/' || (at > 0 && line[at + 1] == ' '));
    };
    if (isLevelAt(0)) {
        return line.find(": ") != npos;
    }
    const std::size_t level = line.find_first_not_of("0123456789 -:.+[");
    return level != npos && isLevelAt(level) && logTimeOf(line).has_value();
}

class LogReader {
public:
    explicit LogReader(Faults& faults) : m_faults(faults) {}

    void take(std::string_view line, LineNumber number) {
        // The long layout has a line of its own for the time.
        if (line.starts_with("[ ")) {
            m_header = line;
            return;
        }
        const auto displayed = launchIn(line, "Displayed ");
        const auto drawn = launchIn(line, "Fully drawn ");
        const auto started = packageStartedIn(line);
        const auto requested = packageRequestedIn(line);
        const auto crashed = packageCrashedIn(line);
        auto marker = markerIn(line);
        if (!displayed && !drawn && !started && !requested && !crashed && !marker) {
            return;
        }
        const std::optional<LogTime> time = logTimeOf(m_header.empty() ? line : m_header);
        // Each `logcat -d` prints the whole buffer again.
        if (time && !m_seen.insert(m_header + std::string(line)).second) {
            m_faults.count(repeatedLine, number);
        } else if (marker) {
            marker->time = time;
            m_log.markerLines.push_back(std::move(*marker));
        } else if (started) {
            m_newProcesses.insert(*started);
            m_attempts.processStarted(*started);
        } else if (requested) {
            m_attempts.requested(*requested);
        } else if (crashed) {
            m_attempts.crashed(*crashed);
        } else if (displayed) {
            takeLaunch(*displayed, true, number);
        } else if (drawn) {
            takeLaunch(*drawn, false, number);
        }
    }

    Logcat finish() {
        m_log.failedLaunches = m_attempts.failures();
        m_log.neverDisplayed = m_attempts.neverDisplayed();
        if (m_log.failedLaunches > 0) {
            m_faults.warn("Left out " +
                          countText(static_cast<std::size_t>(m_log.failedLaunches), "start") +
                          " that crashed or gave no Displayed time.");
        }
        return std::move(m_log);
    }

private:
    void takeLaunch(const LaunchLine& launch, bool isDisplayed, LineNumber number) {
        if (isDisplayed || launch.millis) {
            m_attempts.displayed(launch.component.substr(0, launch.component.find('/')),
                                 launch.millis.has_value());
        }
        if (launch.millis) {
            add(launch.component, *launch.millis, isDisplayed);
        } else {
            m_faults.count(unreadable, number);
        }
    }

    void add(const std::string& component, double millis, bool isDisplayed) {
        const std::string_view key = isDisplayed ? reported_key::launch : reported_key::fullyDrawn;
        const auto last = m_lastRuns.find(component);
        if (last != m_lastRuns.end()) {
            // An app that is fully drawn at its first frame can log that first.
            SummaryMetrics& values = m_log.launches[last->second].values;
            if (!values.contains(key) && (!isDisplayed || values.begin()->second == millis)) {
                values.emplace(key, millis);
                return;
            }
        }
        const bool isCold = m_newProcesses.erase(component.substr(0, component.find('/'))) > 0;
        m_lastRuns[component] = m_log.launches.size();
        m_log.launches.push_back(
            {component + (isCold ? ", new process" : ""), {{std::string(key), millis}}});
    }

    Faults& m_faults;
    Logcat m_log;
    LaunchAttempts m_attempts;
    std::string m_header;
    std::set<std::string> m_seen;
    std::set<std::string> m_newProcesses;
    std::map<std::string, std::size_t> m_lastRuns;
};

} // namespace

bool isLogcat(const Sample& sample) {
    const std::vector<std::string_view> lines = firstLines(sample.text, sample.text.size());
    const auto tells = [](std::string_view written) {
        const std::string line = withPlainSpaces(written);
        return line.starts_with("--------- beginning of ") || launchIn(line, "Displayed ") ||
               launchIn(line, "Fully drawn ") || (markerIn(line) && hasLogPrefix(line));
    };
    return std::ranges::any_of(lines, tells) || sample.contains("\"logcatMessages\"") ||
           std::ranges::count_if(lines, hasLogPrefix) * 4 > std::ssize(lines);
}

Logcat readLogcat(Faults& faults, const Task& task) {
    LineReader lines(faults, task);
    LogReader reader(faults);
    while (const auto line = lines.next()) {
        reader.take(bareLine(withPlainSpaces(*line)), lines.number());
    }
    return reader.finish();
}

} // namespace framelens::importers
