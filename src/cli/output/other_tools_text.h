#pragma once

#include "framelens/metrics/other_tools.h"

#include <string>

namespace framelens::cli {

std::string otherToolsText(const metrics::OtherTools& tools);

} // namespace framelens::cli
