#include "src/report/row_json.h"

#include "src/report/words.h"

#include <array>

namespace framelens::report {

Json subjectJson(const app::Subject& subject) {
    return Json::object({{"kind", kindName(subject.kind)},
                         {"name", subject.name},
                         {"scenario", subject.scenario},
                         {"device", subject.device}});
}

Json intervalJson(const std::optional<metrics::Interval>& interval) {
    return interval ? Json::array(std::array{interval->low, interval->high}) : Json();
}

Json idJson(const SessionRecord& record) {
    return record.id == SessionId{} ? Json() : Json(static_cast<std::int64_t>(record.id));
}

} // namespace framelens::report
