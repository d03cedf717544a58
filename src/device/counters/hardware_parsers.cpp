#include "src/device/counters/parsers.h"
#include "src/device/reply_text.h"

#include <charconv>

namespace framelens::device {
namespace {

constexpr std::string_view gpuWorkHeader = "gpu_id uid total_active_duration_ns";

std::optional<double> numberAt(std::string_view text, std::string_view key) {
    const auto number = integerOf(valueOf(text, key).value_or(""));
    return number ? std::optional(static_cast<double>(*number)) : std::nullopt;
}

/// Sensors that are off give NaN, 0 or a huge number.
std::optional<double> plausibleCelsius(double value) {
    return value > -50 && value < 200 && value != 0 ? std::optional(value) : std::nullopt;
}

std::optional<double> temperatureIn(std::string_view row) {
    const std::string_view word = wordAfter(row, "mValue=");
    double value = 0;
    std::from_chars(word.data(), word.data() + word.size(), value);
    return plausibleCelsius(value);
}

} // namespace

std::optional<GpuBusy> parseGpuBusy(std::string_view text) {
    const std::vector<std::string_view> words = wordsOf(text);
    if (words.size() != 2) {
        return std::nullopt;
    }
    const auto busy = integerOf(words[0]);
    const auto total = integerOf(words[1]);
    if (!busy || !total || *busy < 0 || *busy > *total) {
        return std::nullopt;
    }
    return GpuBusy{*busy, *total};
}

bool hasGpuWorkTable(std::string_view text) {
    return text.find(gpuWorkHeader) != text.npos;
}

std::optional<Nanos> parseGpuWork(std::string_view text, int uid) {
    std::optional<Nanos> active;
    text.remove_prefix(std::min(text.find(gpuWorkHeader), text.size()));
    for (std::string_view line : linesOf(text)) {
        if (line.starts_with("[errors:")) {
            line.remove_prefix(line.find(']') + 1);
        }
        const std::vector<std::string_view> words = wordsOf(line);
        if (words.size() >= 4 && integerOf(words[1]) == uid) {
            if (const auto nanos = amountOf(words[2])) {
                active = Nanos(sumOf(active.value_or(Nanos{}).count(), *nanos));
            }
        }
    }
    return active;
}

Battery parseBattery(std::string_view text) {
    Battery battery;
    for (const std::string_view key :
         {"AC powered:", "USB powered:", "Wireless powered:", "Dock powered:"}) {
        battery.isPowered = battery.isPowered || valueOf(text, key) == "true";
    }
    // After `dumpsys battery set`, the values are those that were set.
    if (valueOf(text, "present:") == "false" || text.find("UPDATES STOPPED") != text.npos) {
        return battery;
    }
    const auto level = numberAt(text, "level:");
    const auto scale = numberAt(text, "scale:");
    if (level >= 0 && scale > 0) {
        battery.percent = 100 * *level / *scale;
    }
    if (const auto tenths = numberAt(text, "temperature:")) {
        battery.celsius = plausibleCelsius(*tenths / 10);
    }
    return battery;
}

Heat parseHeat(std::string_view text) {
    constexpr std::string_view cpuType = "0";
    constexpr std::string_view skinType = "3";
    Heat heat{.status = numberAt(text, "Thermal Status:")};
    bool isCurrent = false;
    for (const std::string_view line : linesOf(text)) {
        if (!line.starts_with("Temperature{")) {
            isCurrent = line.starts_with("Current temperatures from HAL");
        } else if (const std::string_view type = wordAfter(line, "mType=");
                   isCurrent && (type == cpuType || type == skinType)) {
            std::optional<double>& hottest = type == cpuType ? heat.cpu : heat.skin;
            hottest = std::max(hottest, temperatureIn(line));
        }
    }
    return heat;
}

} // namespace framelens::device
