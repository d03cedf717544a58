#include "src/device/counters/parsers.h"
#include "src/device/reply_text.h"

#include <algorithm>
#include <string>

namespace framelens::device {

std::vector<int> parseProcessList(std::string_view text, std::string_view package) {
    const std::string child = std::string(package) + ':';
    std::vector<int> pids;
    for (const std::string_view line : linesOf(text)) {
        const std::vector<std::string_view> words = wordsOf(line);
        if (const auto pid = integerOf(words.front());
            pid && words.size() > 1 && (words[1] == package || words[1].starts_with(child))) {
            pids.push_back(static_cast<int>(*pid));
        }
    }
    return pids;
}

std::vector<ProcessTimes> parseProcessTimes(std::string_view text) {
    // Fields count from 1, and the third is the first after the name.
    constexpr std::size_t userField = 14 - 3;
    constexpr std::size_t systemField = 15 - 3;
    constexpr std::size_t startField = 22 - 3;
    std::vector<ProcessTimes> processes;
    for (const std::string_view line : linesOf(text)) {
        const auto pid = integerOf(line.substr(0, line.find(" (")));
        const std::size_t nameEnd = line.rfind(')');
        if (!pid || nameEnd == line.npos) {
            continue;
        }
        const std::vector<std::string_view> fields = wordsOf(line.substr(nameEnd + 1));
        if (fields.size() <= startField) {
            continue;
        }
        const auto user = durationOf(fields[userField], cpuTick);
        const auto system = durationOf(fields[systemField], cpuTick);
        const auto start = durationOf(fields[startField], cpuTick);
        if (user && system && start) {
            processes.push_back({static_cast<int>(*pid), *start, *user + *system});
        }
    }
    return processes;
}

std::optional<double> cpuPercent(const CpuSnapshot& before, const CpuSnapshot& after) {
    std::optional<double> busySeconds;
    for (const ProcessTimes& process : after.processes) {
        const auto earlier = std::ranges::find_if(before.processes, [&](const ProcessTimes& other) {
            return other.pid == process.pid && other.started == process.started;
        });
        if (earlier != before.processes.end() && earlier->busy <= process.busy) {
            busySeconds = busySeconds.value_or(0) + toSeconds(process.busy - earlier->busy);
        } else if (earlier == before.processes.end() && process.started >= before.time) {
            busySeconds = busySeconds.value_or(0) + toSeconds(process.busy);
        }
    }
    if (!busySeconds || after.time <= before.time) {
        return std::nullopt;
    }
    return 100 * *busySeconds / toSeconds(after.time - before.time);
}

std::optional<std::int64_t> parseRssAnonKib(std::string_view text) {
    std::optional<std::int64_t> sum;
    for (const std::string_view line : linesOf(text)) {
        if (const auto kib = amountOf(wordAfter(line, "RssAnon:"));
            kib && line.starts_with("RssAnon:")) {
            sum = sumOf(sum.value_or(0), *kib);
        }
    }
    return sum;
}

std::optional<std::int64_t> parsePssKib(std::string_view text) {
    for (const std::string_view key : {"TOTAL PSS:", "TOTAL:"}) {
        if (const auto rest = valueOf(text, key); rest && !rest->empty()) {
            std::string digits(wordsOf(*rest).front());
            std::erase(digits, ',');
            const auto kib = amountOf(digits);
            return kib > 0 ? kib : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace framelens::device
