#pragma once

#include "framelens/app/review.h"
#include "framelens/report/json.h"

namespace framelens::report {

Json findingsJson(const Session& session, const app::Review& review);

} // namespace framelens::report
