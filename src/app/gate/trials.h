#pragma once

#include "framelens/app/rules.h"
#include "framelens/app/score.h"

// Which runs a rule is about.
namespace framelens::app {

/// What stands behind one side's values.
struct Evidence {
    Runs runs;
    double leastCaptured = 1;       ///< The lowest share of time not lost among its captures.
    double leastCovered = 1;        ///< The lowest share of time with readings of the counter.
    std::optional<double> duration; ///< The median, in seconds.
    std::optional<double> frames;   ///< The median.
};

/// One subject that a rule must judge. Either side may have no run of it.
struct Trial {
    Subject subject;
    Evidence baseline;
    Evidence candidate;
    std::string obstacles;      ///< Sentences on why these runs cannot show that the rule is kept.
    std::vector<RunLoad> loads; ///< The candidate's, for a rule on a load. They point into Trials.
};

/// Pairs two sides once, for any number of rules.
class Trials {
public:
    /// `baseline` may have no members.
    Trials(const Side& baseline, const Side& candidate);

    /// Includes, without runs, what should be there and is not: a scene that only another device
    /// has, or a scenario whose recordings gave no scene. Empty if the rule matches nothing.
    std::vector<Trial> of(const Rule& rule) const;

    /// Whole sentences on why the rule matches nothing, with the names that there are.
    std::string whyNone(const Rule& rule) const;

private:
    /// The runs of one scenario on one device.
    struct Setting {
        std::string scenario;
        std::string device;
        Side baseline;
        Side candidate;
        std::vector<Measured> measured;
    };

    Trial trialOf(const Setting& setting, const Rule& rule, const std::string& name) const;

    std::vector<Setting> m_settings;
    int m_emptyBaselineRuns; ///< Of no known setting, so missing from each.
    int m_emptyCandidateRuns;
};

/// None without a value.
std::optional<double> medianOf(const Runs& runs);

} // namespace framelens::app
