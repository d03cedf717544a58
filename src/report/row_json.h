#pragma once

#include "framelens/app/compare.h"
#include "framelens/report/json.h"

// What a comparison's rows and a gate's findings write alike.
namespace framelens::report {

Json subjectJson(const app::Subject& subject);
Json intervalJson(const std::optional<metrics::Interval>& interval);

/// null for a run that is not stored.
Json idJson(const SessionRecord& record);

} // namespace framelens::report
