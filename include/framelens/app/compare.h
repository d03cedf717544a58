#pragma once

#include "framelens/app/sides.h"
#include "framelens/metrics/quantity.h"
#include "framelens/metrics/statistics.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

// Whether a candidate differs from a baseline. The run is the unit, never the frame.
namespace framelens::app {

/// What a row is about. Scenarios and devices are never pooled.
struct Subject {
    enum class Kind { Session, Marker, Scene };

    Kind kind = Kind::Session;
    std::string name; ///< A marker's name, or a scene's base name.
    /// Each is empty unless the sides hold several, so that rows must be told apart by it.
    std::string scenario;
    std::string device;

    auto operator<=>(const Subject&) const = default;
};

/// One run's value of one quantity.
struct RunValue {
    std::size_t member = 0; ///< In its side.
    double value = 0;
    std::optional<Scene> scene;     ///< For a scene's quantity; none for a filmstrip's.
    std::optional<TimeRange> range; ///< For a marker's.
};

/// The runs that one side has of one subject and quantity.
struct Runs {
    std::vector<RunValue> values; ///< In the order of the side's members.
    int missing = 0;              ///< Sessions that might have had a value, and have none.
    int doubtful = 0;             ///< Proposals that nobody has checked; not among `values`.
    int excluded = 0;             ///< Scenes that a person set aside; not among `values`.

    std::vector<double> numbers() const;
    /// The run at the median, or just below it; null if there is none.
    const RunValue* typical() const;
};

struct Measured {
    Subject subject;
    metrics::Quantity quantity;
    Runs baseline;
    Runs candidate;
};

/// Every subject and quantity for which either side has a run, even a doubtful or excluded one.
/// Sides of one scenario each are paired whatever those are; otherwise only equal ones are, and
/// likewise for devices. A marker that repeats in a session is one run, the median of its repeats.
/// `baseline` may have no members.
std::vector<Measured> pairRuns(const Side& baseline, const Side& candidate);

enum class Verdict { Worse, Better, NoClearChange, TooFewRuns };

/// Both sides have at least one value.
struct Row : Measured {
    metrics::Difference difference;
    Verdict verdict = Verdict::TooFewRuns;
    /// The chance that equal sides give a p this small somewhere in the table. None with too few
    /// runs.
    std::optional<double> adjustedP;
    /// Worse or better by its own interval, but not once the size of the table is allowed for.
    bool couldBeChance = false;
    std::optional<int> runsToDecide; ///< On each side, when the row is inconclusive.
    /// Why the sides' values do not mean the same, as a sentence; the headline passes such rows
    /// over. Usually empty.
    std::string caveat;

    /// Of the baseline's median; none if that is 0.
    std::optional<double> percent(double change) const;
};

struct Headline {
    std::string text;   ///< One sentence on what changed.
    std::string detail; ///< What qualifies it: untested, runs needed, other rows. May be empty.
    /// Worse or Better only for a row that could not be chance.
    Verdict verdict = Verdict::TooFewRuns;
};

struct Population;

struct Comparison {
    std::shared_ptr<const Side> baseline;
    std::shared_ptr<const Side> candidate;
    std::vector<Row> rows; ///< Worst first; without a verdict, markers follow the rest.
    /// Quantities with no good direction, such as the duration. Their verdicts mean nothing.
    std::vector<Row> context;
    Headline headline;
    std::vector<std::string> warnings; ///< Why the comparison may be unfair; whole sentences.
    std::shared_ptr<const Population> population; ///< Of both sides' scores; null without any.
};

/// One for each side after the first, which is the baseline. The sides must have names.
std::vector<Comparison> compare(std::vector<Side> sides, const Task& task = {});

/// Differences of device, refresh rate, source and the like; Comparison::warnings includes them.
std::vector<std::string> fairnessWarnings(const Side& baseline, const Side& candidate);

struct TrendPoint {
    std::string version;
    std::vector<SessionId> sessions;
    int runs = 0;
    double median = 0;
    double lowest = 0;
    double highest = 0;
    Verdict verdict = Verdict::TooFewRuns; ///< Against the version before.
};

/// A row's quantity in every stored version of the candidate's app, on its device and scenario.
/// In natural order, so 1.10 follows 1.9; versions without a value are left out.
std::vector<TrendPoint> trendOf(const std::shared_ptr<store::Library>& library,
                                const Comparison& comparison, const Row& row,
                                const Task& task = {});

} // namespace framelens::app
