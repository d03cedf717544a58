#pragma once

#include "framelens/app/compare.h"
#include "framelens/core/error.h"

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The limits that a version must keep, and the text that they are written in.
namespace framelens::app {

using Date = std::chrono::year_month_day;

/// In UTC, so that a waiver ends at the same moment on every machine.
Date currentDate();

/// "2027-01-31".
std::string dateText(Date date);
std::optional<Date> dateFrom(std::string_view text);

struct Limit {
    enum class Kind {
        Absolute, ///< On the candidate's median.
        Change,   ///< On the change from the baseline, in the quantity's unit.
        Percent,  ///< On the change, in percent of the baseline's median.
    };

    Kind kind = Kind::Absolute;
    bool isUpper = true; ///< "<=", else ">=".
    double value = 0;

    bool isRelative() const { return kind != Kind::Absolute; }
    bool operator==(const Limit&) const = default;
};

struct Waiver {
    std::string reason;
    Date until{}; ///< The last day on which it holds.

    bool operator==(const Waiver&) const = default;
};

struct Rule {
    metrics::Quantity quantity;
    Limit limit;

    /// A scene or marker. Without one, a scene's quantity is judged in every scene, and any other
    /// over the whole session.
    std::optional<std::string> name;
    std::optional<std::string> scenario;
    std::optional<std::string> device;

    int minimumRuns = 1;        ///< On each side that the rule reads.
    double coveragePct = 100;   ///< The share of runs that must have a value.
    double capturedPct = 90;    ///< The share of each capture's time that must not be lost.
    bool acrossDevices = false; ///< The sides are meant to be of different devices.
    bool onlyWarns = false;
    std::optional<Waiver> waiver;

    std::size_t line = 0; ///< In the text that it was read from, from 1.

    bool operator==(const Rule&) const = default;
};

/// Throws an Error that suggests the nearest key.
metrics::Quantity requireQuantity(const std::string& key);

/// A counter may have any name, so only the runs tell a misspelt one. Throws Error for a rule on a
/// counter that is neither a common one nor in any run. `baseline` may be null.
void requireCounters(std::span<const Rule> rules, const Side* baseline, const Side& candidate);

struct ParsedRules {
    std::vector<Rule> rules;
    std::vector<Problem> problems; ///< One a bad line. Reading ends at the twentieth.
};

/// One rule a line. `file` is only named in problems.
ParsedRules parseRules(std::string_view text, const std::filesystem::path& file = {});

/// A rules file as UTF-8, however it was saved. Throws Error.
std::string readRulesText(const std::filesystem::path& file);

/// Throws Error for the first bad line, and for a file without a rule.
std::vector<Rule> readRules(const std::filesystem::path& file);

/// One line that parseRules() reads as the same rule.
std::string ruleText(const Rule& rule);

/// Why a rule is probably not what its author meant, such as one that points the wrong way.
std::optional<std::string> doubtAbout(const Rule& rule);

/// A first rule for a row: no more than 5% worse than the baseline, or, as an absolute limit, the
/// value that this comes to.
Rule ruleFor(const Row& row, bool isRelative);

} // namespace framelens::app
