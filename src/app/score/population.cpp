#include "framelens/app/query.h"
#include "framelens/app/side_loads.h"
#include "framelens/core/text.h"
#include "src/app/score/load_runs.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <ctime>
#include <sstream>

namespace framelens::app {
namespace {

/// The library's settings. The first lists the pinned names, one a line.
constexpr const char* namesKey = "populations";
constexpr const char* chosenKey = "chosen_population";

/// Holds the time and the number of runs, then a line for each part: its key and its values.
std::string valuesKey(const std::string& name) {
    return "population:" + name;
}

std::vector<std::string> namesIn(const std::string& list) {
    std::vector<std::string> names;
    std::istringstream lines(list);
    for (std::string name; std::getline(lines, name);) {
        names.push_back(name);
    }
    std::ranges::sort(names, naturalLess);
    return names;
}

std::vector<std::string> pinnedNames(const store::Library& library) {
    return namesIn(library.setting(namesKey));
}

void listAsPinned(store::Settings& settings, const std::string& name, bool isPinned) {
    std::vector<std::string> names = namesIn(settings[namesKey]);
    std::erase(names, name);
    if (isPinned) {
        names.push_back(name);
    }
    settings[namesKey] = fmt::format("{}", fmt::join(names, "\n"));
}

bool isPinned(const store::Library& library, const std::string& name) {
    return !library.setting(valuesKey(name)).empty();
}

std::string packed(const Population& population) {
    std::string text = fmt::format("{} {}\n", population.pinnedAt, population.runs);
    for (const auto& [key, values] : population.values) {
        text += fmt::format("{} {}\n", key, fmt::join(values, " "));
    }
    return text;
}

Population readPinned(const store::Library& library, const std::string& name) {
    const auto require = [&](bool isSound) {
        if (!isSound) {
            throw Error({.file = library.file(),
                         .cause = "The pinned population “" + name + "” is damaged.",
                         .remedy = "Unpin it, and pin it again."});
        }
    };
    Population population{.name = name};
    std::istringstream lines(library.setting(valuesKey(name)));
    lines.imbue(std::locale::classic());
    require(static_cast<bool>(lines >> population.pinnedAt >> population.runs >> std::ws));
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string word;
        words >> word;
        std::vector<double>& values = population.values[word];
        while (words >> word) {
            const char* end = word.data() + word.size();
            double& value = values.emplace_back();
            require(std::from_chars(word.data(), end, value).ptr == end && std::isfinite(value));
        }
        require(std::ranges::is_sorted(values) && std::ssize(values) <= population.runs);
    }
    return population;
}

[[noreturn]] void refuseUnknown(const store::Library& library, const std::string& name,
                                const char* otherwise) {
    const std::vector<std::string> names = pinnedNames(library);
    throw Error({.cause = "No population is pinned as “" + name + "”.",
                 .remedy = names.empty() ? fmt::format("None is pinned yet.{}", otherwise)
                                         : fmt::format("Those pinned are “{}”.{}",
                                                       fmt::join(names, "”, “"), otherwise)});
}

[[noreturn]] void refuseTaken(const std::string& name) {
    throw Error({.cause = "A population is already pinned as “" + name + "”.",
                 .remedy = "Choose another name, or unpin that one first."});
}

void requireFreeName(const store::Library& library, const std::string& name) {
    const bool hasControl =
        std::ranges::any_of(name, [](char c) { return static_cast<unsigned char>(c) < ' '; });
    if (name.empty() || trimmed(name) != name || hasControl ||
        name.find('=') != std::string::npos || asciiLower(name) == wholeLibrary) {
        throw Error({.cause = "A population cannot be pinned under this name.",
                     .remedy = "Choose one line without “=” or spaces at its ends, other than "
                               "“library”, such as 2026-Q3."});
    }
    if (isPinned(library, name)) {
        refuseTaken(name);
    }
}

std::string timeNow() {
    const std::time_t now = std::time(nullptr);
    std::tm utc{};
    gmtime_r(&now, &utc);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", &utc)};
}

void addRuns(Population& population, const Side& side) {
    for (const RunLoad& run : measuredRuns(side)) {
        ++population.runs;
        for (const ScorePart& part : scoreParts()) {
            const auto found = run.load->metrics.find(part.key);
            if (found != run.load->metrics.end() && std::isfinite(found->second)) {
                population.values[part.key].push_back(found->second);
            }
        }
    }
    for (auto& [key, values] : population.values) {
        std::ranges::sort(values);
    }
}

} // namespace

std::optional<std::string> queryOfPopulation(const store::Library& library,
                                             const std::string& name) {
    if (name == wholeLibrary) {
        return "";
    }
    if (isQuery(name)) {
        return name;
    }
    if (!isPinned(library, name)) {
        refuseUnknown(library, name,
                      " A population can also be “library” or a query such as app=Shop.");
    }
    return std::nullopt;
}

Population populationNamed(store::Library& library, const std::string& name, const Task& task) {
    Population population{.name = name.empty() ? chosenPopulation(library) : name};
    Side side;
    try {
        const std::optional<std::string> query = queryOfPopulation(library, population.name);
        if (!query) {
            return readPinned(library, population.name);
        }
        side = sessionsWithLoads(library, *query);
    } catch (const Error& failure) {
        if (!name.empty()) {
            throw;
        }
        // A choice that has gone stale costs the scores, not the comparison that they are part of.
        population.warnings.push_back(failure.problem());
        return population;
    }
    measureSideLoads({&side, 1}, &library, task);
    addRuns(population, side);
    population.warnings = std::move(side.warnings);
    return population;
}

std::string populationText(const Population& population) {
    const std::string date = population.pinnedAt.substr(0, population.pinnedAt.find('T'));
    return fmt::format("“{}” ({}{})", population.name, countText(population.runs, "run"),
                       date.empty() ? "" : ", pinned " + date);
}

Population pinPopulation(store::Library& library, const std::string& name,
                         const std::string& source, const Task& task) {
    requireFreeName(library, name);
    Population population =
        populationNamed(library, source.empty() ? chosenPopulation(library) : source, task);
    if (population.runs < fewestRunsForScore) {
        throw Error({.cause = fmt::format("{} is too small to pin: a score takes {} runs or more.",
                                          populationText(population), fewestRunsForScore),
                     .remedy = "Import more runs, or confirm their scenes."});
    }
    task.checkpoint();
    population.name = name;
    population.pinnedAt = timeNow();
    library.reviseSettings([&](store::Settings& settings) {
        // Asked again, since measuring may have taken minutes.
        if (!settings.emplace(valuesKey(name), packed(population)).second) {
            refuseTaken(name);
        }
        listAsPinned(settings, name, true);
    });
    return population;
}

void unpinPopulation(store::Library& library, const std::string& name) {
    if (!isPinned(library, name)) {
        refuseUnknown(library, name, "");
    }
    library.reviseSettings([&](store::Settings& settings) {
        if (settings[chosenKey] == name) {
            settings.erase(chosenKey);
        }
        listAsPinned(settings, name, false);
        settings.erase(valuesKey(name));
    });
}

std::vector<Population> pinnedPopulations(const store::Library& library) {
    std::vector<Population> populations;
    for (const std::string& name : pinnedNames(library)) {
        populations.push_back(readPinned(library, name));
    }
    return populations;
}

std::string chosenPopulation(const store::Library& library) {
    const std::string name = library.setting(chosenKey);
    return name.empty() ? std::string(wholeLibrary) : name;
}

void choosePopulation(store::Library& library, const std::string& name) {
    if (const auto query = queryOfPopulation(library, name); query && !query->empty()) {
        requireMatches(library.list(), *query);
    }
    library.reviseSettings([&](store::Settings& settings) { settings[chosenKey] = name; });
}

} // namespace framelens::app
