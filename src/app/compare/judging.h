#pragma once

#include "framelens/app/compare.h"

// The steps of compare() that its files share.
namespace framelens::app {

Verdict verdictOf(const metrics::Difference& difference, metrics::Better better);

/// The change in percent, positive for the worse. Any change from 0 counts as 100.
double worsening(const Row& row);

/// Whether the change is large enough to lead, whatever else changed more.
bool isNotable(const Row& row);

/// For Row::caveat.
std::string caveatOf(const Measured& row, const Side& baseline, const Side& candidate);

/// Sentences on the scenes that are wholly or partly left out of the comparison.
std::vector<std::string> leftOutWarnings(std::span<const Measured> paired, const Side& baseline,
                                         const Side& candidate);

/// Sentences on the runs of one side that are far worse than its others.
std::vector<std::string> outlierWarnings(std::span<const Measured> paired, const Side& side,
                                         Runs Measured::* runs);

/// The test finds a difference, but so many values are equal that the interval ends at 0.
bool isHeldByTies(const Row& row);

/// What the runs of such a row show, as a sentence; empty for any other row.
std::string tiesText(const Row& row);

/// The rows must be judged and in order.
Headline headlineOf(const Comparison& comparison);

} // namespace framelens::app
