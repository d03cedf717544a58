#pragma once

#include "framelens/report/session_json.h"
#include "src/cli/output/json.h"

namespace framelens::cli {

using report::problemJson;
using report::reviewJson;
using report::summaryJson;

} // namespace framelens::cli
