#pragma once

#include "framelens/app/review.h"
#include "src/cli/output/table.h"

namespace framelens::cli {

/// A row for each counter, with the key that its figures have in rules.
Table resourcesTable(const Session& session, const app::Review& review);

} // namespace framelens::cli
