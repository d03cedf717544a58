#pragma once

#include "framelens/app/compare.h"

#include <string>
#include <string_view>

// The words and digits of a comparison, shared by the window, the terminal and the reports.
namespace framelens::app {

/// "worse", "better", "no clear change" or "too few runs". Scripts rely on these.
std::string_view verdictName(Verdict verdict);

/// "Worse", "Worse, could be chance", "No clear change", "Untested" for one run a side.
std::string verdictText(const Row& row);

/// "Boss", "Launch · Pixel 8"; empty for the whole session of the only scenario.
std::string subjectText(const Subject& subject);

/// "Median FPS", "Boss: Median FPS".
std::string rowLabel(const Measured& row);

/// "1,412 ms".
std::string quantityText(const metrics::Quantity& quantity, double value);

/// "+225 ms", "−1.5 fps".
std::string changeText(const metrics::Quantity& quantity, double change);

/// "+19.0%"; a dash if the baseline is 0.
std::string percentText(const Row& row);

/// "+190 to +261 ms"; a dash if there is none.
std::string intervalText(const Row& row);

/// Whole sentences on the row's runs, its p, what was left out and how many runs would decide.
std::string evidenceText(const Row& row);

/// "Shop 5.1 → 5.2".
std::string comparisonTitle(std::span<const Comparison> comparisons);

/// "Pixel 8 · Cold launch · 12 runs each".
std::string comparisonSubtitle(std::span<const Comparison> comparisons);

} // namespace framelens::app
