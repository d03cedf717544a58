#pragma once

#include "framelens/app/rules.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

// Judges a candidate by rules. What cannot be shown to keep a rule does not pass it.
namespace framelens::app {

/// From best to worst. Waived and Warned are failures or undecided changes that a rule excuses;
/// nothing excuses missing data.
enum class Outcome { Passed, Waived, Warned, Inconclusive, Failed };

/// "passed", "waived", "warned", "inconclusive" or "failed". Scripts rely on these.
std::string_view outcomeName(Outcome outcome);

/// The same with a capital.
std::string outcomeText(Outcome outcome);

/// What one rule says of one scene, marker or session, in one scenario and on one device.
struct Finding {
    Rule rule;
    Subject subject; ///< With its scenario and device, even if the sides hold no other.
    Outcome outcome = Outcome::Inconclusive;
    std::string message; ///< Whole sentences with the size, the limit and what would decide.

    int baselineRuns = 0;
    int candidateRuns = 0;
    std::optional<double> baseline; ///< The median, like `candidate`.
    std::optional<double> candidate;
    std::optional<double> change; ///< This and the rest are in the quantity's unit.
    std::optional<metrics::Interval> interval;
    std::optional<double> limit;
    std::optional<int> runsToDecide; ///< On each side.
};

struct GateResult {
    Outcome outcome = Outcome::Inconclusive; ///< Passed, Inconclusive or Failed.
    std::shared_ptr<const Side> baseline;    ///< Null without one.
    std::shared_ptr<const Side> candidate;
    std::vector<Rule> rules;
    Date date{};
    std::vector<Finding> findings; ///< In the order of the rules; at least one for each.
    std::vector<std::string> warnings;
    std::shared_ptr<const Population> population; ///< Null unless a rule is about a score.

    int count(Outcome wanted) const;
    std::vector<Finding> worstFirst() const;
};

/// `baseline` may be null. `today` decides which waivers hold. Throws Error without a rule.
/// Rules on loads need sides from prepareLoads(), and `population` is what that returned.
GateResult checkRules(std::vector<Rule> rules, std::shared_ptr<const Side> baseline,
                      std::shared_ptr<const Side> candidate, Date today,
                      std::shared_ptr<const Population> population = nullptr);

/// "Launch · Cold launch · Pixel 8", or "Whole session".
std::string placeText(const Finding& finding);

/// "Failed: 5.2 against 5.1".
std::string gateTitle(const GateResult& result);

/// "1 failed, 3 passed".
std::string gateTally(const GateResult& result);

/// What `check` says of the sessions of a comparison, which must all be stored. Measures the loads
/// that the rules need. Throws Error.
GateResult checkStoredSides(const std::shared_ptr<store::Library>& library,
                            const Comparison& comparison, const std::vector<Rule>& rules,
                            Date today, const Task& task = {});

/// What the rules say of the stored versions of the candidate's app, each against the one before,
/// in the candidate's scenarios and on its devices. Newest first. Throws Error.
std::vector<GateResult>
checkPastVersions(const std::shared_ptr<store::Library>& library, const Side& candidate,
                  const std::vector<Rule>& rules, Date today, const Task& task = {},
                  const std::shared_ptr<const Population>& population = nullptr);

struct CheckCommand {
    std::filesystem::path library;
    std::filesystem::path rulesFile; ///< If empty, the rules are spelt out.
    std::vector<Rule> rules;
};

/// A POSIX shell's command that checks a comparison of stored sessions. A side is written as a
/// query if one selects exactly its sessions from `sessions`, and else as ids.
std::string checkCommandLine(const CheckCommand& command, const Comparison& comparison,
                             std::span<const SessionSummary> sessions);

} // namespace framelens::app
