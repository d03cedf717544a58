#pragma once

#include "framelens/app/compare.h"

#include <span>
#include <string>

// The parts of compare_text.h that the headline and the warnings also need.
namespace framelens::app {

/// The size of a change without its sign: "225 ms", "1.5 points".
std::string amountText(const metrics::Quantity& quantity, double change);

/// "+19%", "−0.4%". A change is given more decimals rather than shown as 0.
std::string signedPercent(double percent, int decimals);

/// "a", "a and b", "a, b and c", "a, b, c and 4 more".
std::string listText(std::span<const std::string> items);

/// Adds a part to a text, after the separator unless either is empty.
void appendPart(std::string& text, std::string_view separator, std::string_view part);

/// Why so few runs give no interval: "With 3 runs against 3, a rank test cannot go below p = 0.10."
/// Empty for one run a side, which needs no such reason.
std::string leastPText(std::size_t baselineRuns, std::size_t candidateRuns);

bool isOneRunEach(const Measured& row);

} // namespace framelens::app
