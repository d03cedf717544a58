#pragma once

#include "framelens/app/rules.h"

namespace framelens::app {

/// "1500 ms", "+5%", "-2 points": all the digits, as a rule has them.
std::string limitText(const Rule& rule);

/// What follows a number: " ms", "%", or " points" for a change of a percentage.
std::string unitSuffix(const metrics::Quantity& quantity, bool isChange);

} // namespace framelens::app
