#include "framelens/core/reported_keys.h"
#include "framelens/core/text.h"
#include "src/importers/importer.h"
#include "src/importers/launches/launch_text.h"
#include "src/importers/text/encoding.h"
#include "src/importers/text/line_reader.h"
#include "src/importers/text/numbers.h"

#include <map>
#include <utility>

namespace framelens::importers {
namespace {

constexpr LineFault failed{"Left out", "start", "that failed or timed out"};
constexpr LineFault untimed{"Left out", "start", "with no TotalTime, as when no window appears"};
constexpr LineFault alreadyInFront{"Left out", "start",
                                   "with a TotalTime of 0, as when the app is already in front"};
constexpr LineFault cutOff{"Left out", "time", "on an unfinished last line"};

/// "TotalTime: 378" is {"totaltime", "378"}.
std::pair<std::string, std::string_view> fieldOf(std::string_view line) {
    line = bareLine(line);
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) {
        return {};
    }
    return {asciiLower(trimmed(line.substr(0, colon))), bareLine(line.substr(colon + 1))};
}

class LaunchReader {
public:
    explicit LaunchReader(Faults& faults) : m_faults(faults) {}

    void take(std::string_view line, LineNumber number, bool isUnfinished) {
        const auto [key, value] = fieldOf(line);
        const bool isTime = key == "totaltime" || key == "waittime" || key == "thistime";
        const bool isResumed =
            key == "warning" && asciiLower(value).starts_with("activity not started");
        if (!isTime && !isResumed && key != "starting" && key != "status" && key != "launchstate" &&
            key != "activity" && key != "error") {
            return;
        }
        // Output that went through grep has only some lines, so a repeated key starts a launch.
        if (key == "starting" || m_fields.contains(key) ||
            (isResumed && !m_fields.contains("starting"))) {
            endLaunch();
        }
        m_line = m_fields.empty() ? number : m_line;
        // A whole launch ends with "Complete"; filtered output may just lack its last line end.
        if (isTime && isUnfinished && m_fields.contains("status")) {
            m_faults.count(cutOff, number);
        } else {
            m_fields[key] = value;
        }
    }

    Reading finish() {
        endLaunch();
        if (m_reading.reported.empty()) {
            const std::vector<std::string> warnings = m_faults.warnings();
            m_faults.refuse("The file holds no timed launch." +
                                (warnings.empty() ? "" : " " + warnings.front()),
                            "Stop the app first, and wait for the launch: "
                            "adb shell am start -S -W PACKAGE/ACTIVITY");
        }
        m_reading.app = onlyPackageOf(m_reading.reported);
        m_reading.addFact("Launch time", "TotalTime, which ends at the first frame drawn");
        return std::move(m_reading);
    }

private:
    using Fields = std::map<std::string, std::string>;

    static std::string nameOf(Fields& fields) {
        std::string_view component = fields["activity"];
        if (const std::size_t at = fields["starting"].find("cmp=");
            component.empty() && at != std::string::npos) {
            component = std::string_view(fields["starting"]).substr(at + 4);
            component = component.substr(0, component.find(' '));
        }
        const std::string& state = fields["launchstate"];
        std::string kind = toUtf8(asciiLower(state.substr(0, state.find(' '))));
        if (kind.empty() || kind == "unknown") {
            // Before Android 10, only the warning tells that the activity was there already.
            kind = fields.contains("warning") ? "brought to the front" : "launch";
        } else if (kind != "relaunch") {
            kind += " launch";
        }
        return component.empty() ? kind : shortComponent(component) + ", " + kind;
    }

    void endLaunch() {
        Fields fields = std::exchange(m_fields, {});
        if (fields.empty()) {
            return;
        }
        const auto millis = [&](const char* key) {
            return isDigits(fields[key]) ? parseNumber(fields[key], '.') : std::nullopt;
        };
        const std::string status = asciiLower(fields["status"]);
        const std::optional<double> total = millis("totaltime");
        if ((!status.empty() && status != "ok") || (!total && fields.contains("error"))) {
            m_faults.count(failed, m_line);
            ++m_reading.failedRuns;
        } else if (!total || *total == 0) {
            m_faults.count(total ? alreadyInFront : untimed, m_line);
            ++m_reading.failedRuns;
        } else {
            ReportedRun& run = m_reading.reported.emplace_back(ReportedRun{nameOf(fields), {}});
            run.values.emplace(reported_key::launch, *total);
            if (const auto wait = millis("waittime")) {
                run.values.emplace(reported_key::launchWait, *wait);
            }
        }
    }

    Faults& m_faults;
    Reading m_reading;
    Fields m_fields;
    LineNumber m_line = 0;
};

Reading read(Faults& faults, const Task& task) {
    LineReader lines(faults, task);
    LaunchReader launches(faults);
    while (const auto line = lines.next()) {
        launches.take(withPlainSpaces(*line), lines.number(), lines.isUnfinished());
    }
    return launches.finish();
}

bool recognises(const Sample& sample) {
    constexpr std::size_t linesSearched = 200;
    return std::ranges::any_of(firstLines(sample.text, linesSearched), [](std::string_view line) {
        const auto [key, value] = fieldOf(line);
        return (key == "totaltime" && isDigits(value)) ||
               (key == "starting" && asciiLower(value).starts_with("intent {"));
    });
}

} // namespace

Importer amStartImporter() {
    return {{"am-start", "am start -W"}, recognises, read};
}

} // namespace framelens::importers
