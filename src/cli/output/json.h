#pragma once

#include "framelens/report/json.h"

namespace framelens::cli {

using report::Json;

} // namespace framelens::cli
