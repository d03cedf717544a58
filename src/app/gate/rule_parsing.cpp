#include "framelens/app/rules.h"
#include "framelens/core/files.h"
#include "framelens/core/spelling.h"
#include "framelens/core/text.h"
#include "framelens/importers/plain_text.h"
#include "src/app/compare/counters.h"
#include "src/app/gate/rule_scanner.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace framelens::app {
namespace {

constexpr const char* ruleExample = "Write a rule such as median_fps >= 55 or response_ms <= +5%.";
constexpr double mostRuns = 1e6;
constexpr std::size_t largestRulesFile = 1'000'000;

/// `counters` are the figures that the runs have, where that is known.
std::string helpWithMetric(const std::string& word, std::vector<metrics::Quantity> counters = {}) {
    std::vector<metrics::Quantity> all = metrics::quantities();
    std::ranges::move(counters, std::back_inserter(all));
    const std::size_t listed = all.size();
    std::ranges::copy(metrics::commonCounterQuantities(), std::back_inserter(all));
    constexpr std::size_t longestCompared = 100;
    const std::string start = word.substr(0, longestCompared);
    const auto distance = [&](const metrics::Quantity& quantity) {
        return quantity.key.find(word) == std::string::npos ? editDistance(start, quantity.key) : 1;
    };
    const metrics::Quantity& nearest = *std::ranges::min_element(all, {}, distance);
    if (distance(nearest) <= nearest.key.size() / 2) {
        return fmt::format("Did you mean {}?", nearest.key);
    }
    std::string keys;
    for (const metrics::Quantity& quantity : std::span(all).first(listed)) {
        addToList(keys, quantity.key);
    }
    return fmt::format("Use one of {}, or a counter's figure as framelens analyze lists it.", keys);
}

metrics::Quantity readQuantity(RuleScanner& line) {
    const std::string key = line.word();
    if (key.empty()) {
        refuseRule(line.excerpt() + " does not start with a metric.", ruleExample);
    }
    return requireQuantity(key);
}

/// A sign makes a limit relative: an absolute limit is never negative.
Limit readLimit(RuleScanner& line, const metrics::Quantity& quantity) {
    Limit limit{.isUpper = line.take({"<=", "≤", "⩽"})};
    if (!limit.isUpper && !line.take({">=", "≥", "⩾"})) {
        refuseRule(fmt::format("{} must be followed by <= or >=.", quantity.key), ruleExample);
    }
    const bool isNegative = line.take({"-", "−", "–"});
    const bool hasSign = isNegative || line.take({"+"});
    const double size = line.number();
    limit.value = isNegative ? -size : size;

    const bool isPercent = line.take({"%"});
    if (isPercent && !hasSign && quantity.unit != "%") {
        refuseRule(fmt::format("{} is not a percentage, so {}% needs a sign.", quantity.key, size),
                   fmt::format("Write {}{}% to limit the change from the baseline.",
                               limit.isUpper ? '+' : '-', size));
    }
    const bool isSymbol = quantity.unit.find_first_of("/°µ") != std::string::npos;
    if (!isPercent && !(isSymbol && line.take({quantity.unit}))) {
        line.takeWord(quantity.unit == "%" ? "points" : asciiLower(quantity.unit));
    }
    if (hasSign) {
        limit.kind = isPercent ? Limit::Kind::Percent : Limit::Kind::Change;
    }
    return limit;
}

double readShare(RuleScanner& line, const std::string& option) {
    const double share = line.number();
    if (!line.take({"%"}) || share > 100) {
        refuseRule(option + " must be a percentage from 0% to 100%.",
                   fmt::format("Write {}=90%, for example.", option));
    }
    return share;
}

int readRuns(RuleScanner& line) {
    const double runs = line.number();
    if (runs < 1 || runs > mostRuns || runs != std::floor(runs)) {
        refuseRule("runs must be a whole number from 1 up.", "Write runs=10, for example.");
    }
    return static_cast<int>(runs);
}

Date readDate(RuleScanner& line) {
    const std::string shown = line.excerpt();
    const std::optional<Date> date = dateFrom(line.text());
    if (!date) {
        refuseRule(shown + " is not a date.", "Write year, month and day, as in 2027-01-31.");
    }
    return *date;
}

std::string readName(RuleScanner& line, const std::string& option, const Rule& rule) {
    if ((option == "scene") != rule.quantity.ofScene) {
        refuseRule(fmt::format("{} is not measured in a {}.", rule.quantity.key, option),
                   fmt::format("Write {}= instead.", rule.quantity.ofScene ? "scene" : "marker"));
    }
    return line.text();
}

Waiver& waiverOf(Rule& rule) {
    return rule.waiver ? *rule.waiver : rule.waiver.emplace();
}

/// False if there is no such option.
bool readValue(RuleScanner& line, const std::string& option, Rule& rule) {
    if (option == "scene" || option == "marker") {
        rule.name = readName(line, option, rule);
    } else if (option == "scenario") {
        rule.scenario = line.text();
    } else if (option == "device") {
        rule.device = line.text();
    } else if (option == "runs") {
        rule.minimumRuns = readRuns(line);
    } else if (option == "coverage") {
        rule.coveragePct = readShare(line, option);
    } else if (option == "captured") {
        rule.capturedPct = readShare(line, option);
    } else if (option == "across") {
        if (line.word() != "devices") {
            refuseRule("across takes only one value.", "Write across=devices.");
        }
        rule.acrossDevices = true;
    } else if (option == "waive") {
        waiverOf(rule).reason = line.text();
    } else if (option == "until") {
        waiverOf(rule).until = readDate(line);
    } else {
        return false;
    }
    return true;
}

void readOptions(RuleScanner& line, Rule& rule) {
    std::set<std::string> seen;
    while (!line.atEnd()) {
        const std::string shown = line.excerpt();
        const std::string option = line.word();
        if (option == "warn") {
            rule.onlyWarns = true;
        } else if (!line.take({"="}) || line.atEnd() || !readValue(line, option, rule)) {
            const std::string& unit = rule.quantity.unit;
            refuseRule(
                shown + " is not understood.",
                fmt::format("After the limit{} may come warn, scene=, marker=, scenario=, "
                            "device=, runs=, coverage=, captured=, across=, waive= and until=. Put "
                            "a name with spaces in quotes.",
                            unit.empty() ? "" : ", which is in " + unit + ","));
        }
        if (!seen.insert(option).second) {
            refuseRule(option + " is given twice.", "Write a rule of its own for each.");
        }
    }
    if (rule.waiver && (trimmed(rule.waiver->reason).empty() || !rule.waiver->until.ok())) {
        refuseRule("A waiver needs a reason and a last day.",
                   "Write waive=\"Why\" until=2027-01-31, for example.");
    }
}

} // namespace

metrics::Quantity requireQuantity(const std::string& key) {
    std::optional<metrics::Quantity> quantity = metrics::quantityNamed(key);
    if (!quantity) {
        refuseRule(fmt::format("There is no metric {}.", RuleScanner(key).excerpt()),
                   helpWithMetric(key));
    }
    return std::move(*quantity);
}

void requireCounters(std::span<const Rule> rules, const Side* baseline, const Side& candidate) {
    const Side nothing;
    const std::vector<metrics::Quantity> known =
        counterQuantities(baseline != nullptr ? *baseline : nothing, candidate);
    for (const Rule& rule : rules) {
        const auto isAmong = [&](const std::vector<metrics::Quantity>& quantities) {
            return std::ranges::find(quantities, rule.quantity.key, &metrics::Quantity::key) !=
                   quantities.end();
        };
        if (rule.quantity.ofCounter && !isAmong(known) &&
            !isAmong(metrics::commonCounterQuantities())) {
            refuseRule(
                fmt::format(
                    "There is no metric {}: no run has that counter for half its time or more.",
                    RuleScanner(rule.quantity.key).excerpt()),
                helpWithMetric(rule.quantity.key, known));
        }
    }
}

ParsedRules parseRules(std::string_view text, const std::filesystem::path& file) {
    constexpr std::size_t mostProblems = 20; // Advice takes time, and such a text is no rules.
    ParsedRules parsed;
    for (std::size_t number = 1; !text.empty() && parsed.problems.size() < mostProblems; ++number) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1);
        RuleScanner line(trimmed(text.substr(0, end + 1)));
        text.remove_prefix(end + 1);
        if (line.atEnd()) {
            continue;
        }
        try {
            Rule rule{.quantity = readQuantity(line), .line = number};
            rule.limit = readLimit(line, rule.quantity);
            readOptions(line, rule);
            parsed.rules.push_back(std::move(rule));
        } catch (const Error& error) {
            parsed.problems.push_back(
                {file, number, error.problem().cause, error.problem().remedy});
        }
    }
    return parsed;
}

std::string readRulesText(const std::filesystem::path& file) {
    const Bytes bytes = readWholeFile(file);
    if (bytes.size() > largestRulesFile) {
        throw Error({.file = file,
                     .cause = "The file is over 1 MB, which is too large for rules.",
                     .remedy = "Choose a text file with one rule a line."});
    }
    return importers::plainText({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

std::vector<Rule> readRules(const std::filesystem::path& file) {
    ParsedRules parsed = parseRules(readRulesText(file), file);
    if (!parsed.problems.empty()) {
        throw Error(parsed.problems.front());
    }
    if (parsed.rules.empty()) {
        throw Error({.file = file, .cause = "The file holds no rule.", .remedy = ruleExample});
    }
    return std::move(parsed.rules);
}

} // namespace framelens::app
