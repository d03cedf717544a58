#include "framelens/metrics/reported.h"

#include "framelens/core/reported_keys.h"

#include <algorithm>
#include <array>

namespace framelens::metrics {
namespace {

struct Unit {
    std::string_view suffix;
    std::string_view symbol;
    int decimals;
};

/// Less of each is better.
constexpr auto units = std::to_array<Unit>({{"_ms", "ms", 1},
                                            {"_ns", "ns", 0},
                                            {"_kb", "kB", 0},
                                            {"_uw", "µW", 0},
                                            {"_uws", "µWs", 0},
                                            {"_mah", "mAh", 1}});

/// "frame_duration_cpu_p95" is "Frame duration CPU P95".
std::string labelOf(std::string_view words) {
    std::string label;
    while (!words.empty()) {
        std::string word(words.substr(0, words.find('_')));
        words.remove_prefix(std::min(word.size() + 1, words.size()));
        const bool isCode = word == "cpu" || word == "gpu" || word == "rss" ||
                            (word.starts_with('p') && word.find_first_of("0123456789") == 1);
        for (std::size_t i = 0; i < word.size() && (isCode || (i == 0 && label.empty())); ++i) {
            word[i] = word[i] >= 'a' && word[i] <= 'z' ? static_cast<char>(word[i] - 32) : word[i];
        }
        label += (label.empty() ? "" : " ") + word;
    }
    return label;
}

Quantity launchQuantity(std::string_view key, std::string label, std::string explanation) {
    return {.key = std::string(key),
            .label = std::move(label),
            .unit = "ms",
            .better = Better::Lower,
            .ofScene = true,
            .explanation = std::move(explanation)};
}

} // namespace

std::vector<Quantity> launchQuantities() {
    return {launchQuantity(reported_key::launch, "Reported launch",
                           "Android’s time to the first frame, which may be an empty shell. A "
                           "response time, measured on screen, is usually longer."),
            launchQuantity(reported_key::fullyDrawn, "Fully drawn",
                           "Android’s time until the app said that its content was ready."),
            launchQuantity(reported_key::launchWait, "Launch wait",
                           "The WaitTime of am start: the launch with the system’s own work.")};
}

std::optional<Quantity> otherReportedQuantity(std::string_view key) {
    if (!key.starts_with(reported_key::prefix)) {
        return std::nullopt;
    }
    Quantity quantity{.key = std::string(key),
                      .decimals = key.ends_with("_count") ? 0 : 2,
                      .ofScene = true,
                      .explanation = "As the benchmark reported it. A percentile is of one "
                                     "iteration’s samples."};
    std::string_view words = key.substr(reported_key::prefix.size());
    for (const Unit& unit : units) {
        if (key.ends_with(unit.suffix) && words.size() > unit.suffix.size()) {
            words.remove_suffix(unit.suffix.size());
            quantity.unit = unit.symbol;
            quantity.decimals = unit.decimals;
            // What is left in the battery is no cost.
            const bool isLevel = words == "battery_start" || words == "battery_end";
            quantity.better = isLevel ? Better::Neither : Better::Lower;
        }
    }
    if (key.ends_with("allocation_count")) {
        quantity.better = Better::Lower;
    }
    quantity.label = labelOf(words);
    quantity.rank = static_cast<int>(quantities().size());
    return quantity;
}

bool isReported(const Quantity& quantity) {
    return quantity.key == reported_key::launch || quantity.key == reported_key::fullyDrawn ||
           quantity.key == reported_key::launchWait ||
           quantity.key.starts_with(reported_key::prefix);
}

} // namespace framelens::metrics
