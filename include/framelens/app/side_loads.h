#pragma once

#include "framelens/app/score.h"

#include <span>
#include <string>
#include <vector>

// The steps of prepareLoads(), and the words of a score, for callers that need them apart.
namespace framelens::app {

/// The first half of prepareLoads(): it reads no population. `library` may be null.
void measureSideLoads(std::span<Side> sides, store::Library* library, const Task& task = {});

/// The second half: adds the scores to the loads that the side's records hold.
void scoreSide(Side& side, const Population& population);

/// As rankingOf(), for a side whose loads are measured. Its sessions need not be stored.
Ranking rankingOf(const Side& side, Population population);

/// Whether it is the Performance Score or the partial score.
bool isScore(const metrics::Quantity& quantity);

/// Whether the comparison has a row of either.
bool hasScores(const Comparison& comparison);

/// The keys of the parts that have points.
std::vector<std::string> scoredParts(const Score& score);

/// "Speed Index and First paint", for the keys of parts.
std::string partsText(std::span<const std::string> keys);

/// "72.5", "61.0 (partial)", or a dash.
std::string scoreText(const Score& score);

/// "Shop 1.2"; the session's name if it has neither label.
std::string standingName(const Standing& standing);

} // namespace framelens::app
