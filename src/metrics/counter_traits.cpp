#include "framelens/metrics/counter_traits.h"

#include "framelens/core/text.h"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <span>
#include <vector>

namespace framelens::metrics {
namespace {

using Words = std::vector<std::string>;
using Choices = std::initializer_list<std::string_view>;

struct Spelling {
    std::string_view word;
    std::string_view shown;
};

/// The first word for a unit is the one that keys use.
constexpr auto units = std::to_array<Spelling>(
    {{"pct", "%"},   {"percent", "%"}, {"bytes", "B"},   {"kb", "KB"},     {"mb", "MB"},
     {"gb", "GB"},   {"kib", "KiB"},   {"mib", "MiB"},   {"gib", "GiB"},   {"c", "°C"},
     {"f", "°F"},    {"w", "W"},       {"mw", "mW"},     {"ma", "mA"},     {"ua", "µA"},
     {"mah", "mAh"}, {"uah", "µAh"},   {"v", "V"},       {"mv", "mV"},     {"hz", "Hz"},
     {"khz", "kHz"}, {"mhz", "MHz"},   {"ghz", "GHz"},   {"ms", "ms"},     {"s", "s"},
     {"rpm", "rpm"}, {"kbps", "kbps"}, {"mbps", "Mbps"}, {"celsius", "°C"}});

constexpr auto spellings = std::to_array<Spelling>({{"cpu", "CPU"},
                                                    {"gpu", "GPU"},
                                                    {"ram", "RAM"},
                                                    {"vram", "VRAM"},
                                                    {"pss", "PSS"},
                                                    {"rss", "RSS"},
                                                    {"fps", "FPS"},
                                                    {"ui", "UI"},
                                                    {"js", "JS"},
                                                    {"temp", "temperature"},
                                                    {"mem", "memory"},
                                                    {"net", "data"},
                                                    {"rx", "received"},
                                                    {"tx", "sent"}});

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// Letters of other scripts count as letters.
Words wordsOf(std::string_view text) {
    Words words(1);
    const auto endWord = [&] {
        if (!words.back().empty()) {
            words.emplace_back();
        }
    };
    const std::string lower = asciiLower(text);
    for (std::string_view rest = lower; !rest.empty(); rest.remove_prefix(1)) {
        const char c = rest.front();
        const auto lead = static_cast<unsigned char>(c);
        if (rest.starts_with("µ")) {
            words.back() += 'u';
            rest.remove_prefix(1);
        } else if (lead == 0xC2 || lead == 0xE2) { // Signs and punctuation, such as ° and –.
            endWord();
            rest.remove_prefix(std::min<std::size_t>(rest.size() - 1, lead == 0xC2 ? 1 : 2));
        } else if (isDigit(c) || (c >= 'a' && c <= 'z') || lead > 127) {
            words.back() += c;
        } else {
            endWord();
            if (c == '%' || rest == "/s" || rest == "/s)" || rest == "/s]") {
                words.back() = c == '%' ? "pct" : "per";
                endWord();
            }
        }
    }
    std::erase(words, "");
    return words;
}

bool endsWith(const Words& words, const Words& ending) {
    return words.size() >= ending.size() &&
           std::equal(ending.rbegin(), ending.rend(), words.rbegin());
}

std::string_view withoutNumber(std::string_view word) {
    return word.substr(0, word.find_last_not_of("0123456789") + 1);
}

bool isAmong(std::string_view word, Choices choices) {
    return std::ranges::find(choices, word) != choices.end();
}

bool mentions(const Words& words, Choices choices) {
    return std::ranges::any_of(
        words, [&](const std::string& word) { return isAmong(withoutNumber(word), choices); });
}

/// Takes the unit off the end of `words`, though never the only word.
std::string takeUnit(Words& words) {
    std::string perSecond;
    if (words.size() > 2 && endsWith(words, {"per", "s"})) {
        words.resize(words.size() - 2);
        perSecond = "/s";
    }
    if (words.size() > 1) {
        if (const auto unit = std::ranges::find(units, words.back(), &Spelling::word);
            unit != units.end()) {
            words.pop_back();
            return std::string(unit->shown) + perSecond;
        }
    }
    return perSecond;
}

std::string keyOf(const Counter& counter) {
    Words words = wordsOf(counter.name);
    Words unit = wordsOf(counter.unit);
    const bool isRate = endsWith(unit, {"per", "s"});
    const std::string_view amount =
        std::string_view(counter.unit)
            .substr(0, isRate ? counter.unit.rfind('/') : counter.unit.npos);
    if (endsWith(words, unit)) {
        words.resize(words.size() - unit.size());
    } else if (Words rest = words; takeUnit(rest) == counter.unit) {
        words = std::move(rest);
    }
    if (const auto known = std::ranges::find(units, amount, &Spelling::shown);
        known != units.end()) {
        unit = wordsOf(std::string(known->word) + (isRate ? "/s" : ""));
    }
    if (words.empty()) {
        words.emplace_back("counter");
    }
    words.insert(words.end(), unit.begin(), unit.end());
    return joined(words, "_");
}

bool isBytes(std::string_view unit) {
    return isAmong(unit, {"B", "KB", "MB", "GB", "KiB", "MiB", "GiB"});
}

CounterKind kindOf(const Words& words, std::string_view unit) {
    const auto fits = [&](Choices own, Choices names) {
        return isAmong(unit, own) || (unit.empty() && mentions(words, names));
    };
    // What is left over, or allowed, is not what is used.
    if (mentions(words, {"free", "available", "avail", "idle", "limit", "headroom", "fan"})) {
        return CounterKind::Other;
    }
    if (fits({"°C", "°F"}, {"temp", "temperature"})) {
        return CounterKind::Temperature;
    }
    if (fits({"W", "mW", "mA", "µA"}, {"power"})) {
        return CounterKind::Power;
    }
    if (fits({"kHz", "MHz", "GHz"}, {"clock", "freq", "frequency"})) {
        return CounterKind::Clock;
    }
    if (mentions(words, {"net", "network", "rx", "tx", "traffic", "download", "downloaded",
                         "upload", "uploaded", "received", "recv", "sent"}) &&
        !isAmong(unit, {"ms", "s", "%"})) {
        return CounterKind::Network;
    }
    if (mentions(words, {"memory", "mem", "ram", "vram", "pss", "rss", "heap", "swap"}) &&
        (isBytes(unit) || unit.empty() || unit == "%")) {
        return CounterKind::Memory;
    }
    const bool isLoad =
        unit == "%" ||
        (unit.empty() &&
         (words.size() == 1 || mentions(words, {"load", "usage", "level", "util", "utilization"})));
    if (mentions(words, {"battery"}) && (isLoad || isAmong(unit, {"mAh", "µAh"}))) {
        return CounterKind::Battery;
    }
    if (isLoad && mentions(words, {"gpu"})) {
        return CounterKind::Gpu;
    }
    return isLoad && mentions(words, {"cpu"}) ? CounterKind::Cpu : CounterKind::Other;
}

bool isNamedAsTotal(const Words& words, const CounterTraits& traits) {
    const bool isAmount =
        isBytes(traits.unit) || (traits.unit.empty() && mentions(words, {"bytes", "packets"}));
    if (traits.unit.ends_with("/s") || mentions(words, {"rate", "speed"})) {
        return false;
    }
    return mentions(words, {"cumulative"}) || (isAmount && traits.kind == CounterKind::Network) ||
           (isAmount && traits.kind == CounterKind::Other && mentions(words, {"read", "written"}));
}

Traffic trafficOf(const Words& words) {
    if (mentions(words, {"app", "uid", "process"})) {
        return Traffic::App;
    }
    return mentions(words, {"device", "system", "phone", "wlan", "rmnet", "eth"})
               ? Traffic::Device
               : Traffic::Unstated;
}

std::string labelOf(Words words, const CounterTraits& traits) {
    if (traits.kind == CounterKind::Network && words.size() > 1) {
        std::erase_if(words, [first = words.front()](const std::string& word) {
            return word == first && isAmong(word, {"app", "device"});
        });
    }
    for (std::string& word : words) {
        const std::string_view stem = withoutNumber(word);
        if (const auto known = std::ranges::find(spellings, stem, &Spelling::word);
            known != spellings.end()) {
            word.replace(0, stem.size(), known->shown);
        }
    }
    std::string label = joined(words, " ");
    if (!label.empty() && label.front() >= 'a' && label.front() <= 'z') {
        label.front() = static_cast<char>(label.front() - 'a' + 'A');
    }
    if (traits.traffic != Traffic::Unstated) {
        label += traits.traffic == Traffic::App ? " (app)" : " (whole device)";
    }
    return label;
}

/// A running total falls only when it is reset, which is rare.
bool oftenFalls(std::span<const double> values) {
    std::size_t falls = 0;
    std::size_t rises = 0;
    for (std::size_t i = 1; i < values.size(); ++i) {
        falls += values[i] < values[i - 1] ? 1 : 0;
        rises += values[i] > values[i - 1] ? 1 : 0;
    }
    return falls > 1 && falls * 4 > rises;
}

} // namespace

std::string_view counterKindName(CounterKind kind) {
    constexpr auto names = std::to_array<std::string_view>(
        {"cpu", "gpu", "memory", "temperature", "power", "battery", "network", "clock", "other"});
    return names.at(static_cast<std::size_t>(kind));
}

CounterTraits traitsOfKey(std::string_view key) {
    Words words = wordsOf(key);
    CounterTraits traits{.key = std::string(key), .unit = takeUnit(words)};
    traits.kind = kindOf(words, traits.unit);
    traits.cumulative = isNamedAsTotal(words, traits);
    traits.ofOneCore = mentions(words, {"cpu", "core"}) &&
                       std::ranges::any_of(words, [](const auto& w) { return isDigit(w.back()); });
    if (traits.kind == CounterKind::Network) {
        traits.traffic = trafficOf(words);
    }
    traits.label = labelOf(std::move(words), traits);
    return traits;
}

CounterTraits traitsOf(const Counter& counter) {
    CounterTraits traits = traitsOfKey(keyOf(counter));
    traits.cumulative = traits.cumulative && !oftenFalls(counter.readings.values);
    return traits;
}

std::string trafficCaveat(const CounterTraits& traits) {
    if (traits.kind != CounterKind::Network || traits.traffic == Traffic::App) {
        return "";
    }
    return traits.traffic == Traffic::Device
               ? "This is the whole device's traffic, not only the app's."
               : "The capture does not say whether this is the app's traffic or the whole "
                 "device's.";
}

} // namespace framelens::metrics
