#include "src/app/compare/reported_runs.h"

#include "framelens/metrics/reported.h"

#include <set>

namespace framelens::app {

std::vector<metrics::Quantity> otherReportedQuantities(const Side& baseline,
                                                       const Side& candidate) {
    std::set<std::string_view> keys;
    for (const Side* side : {&baseline, &candidate}) {
        for (const Member& member : side->members) {
            for (const ReportedRun& run : member.record.origin.reported) {
                for (const auto& [key, value] : run.values) {
                    keys.insert(key);
                }
            }
        }
    }
    std::vector<metrics::Quantity> found;
    for (const std::string_view key : keys) {
        if (auto quantity = metrics::otherReportedQuantity(key)) {
            found.push_back(std::move(*quantity));
        }
    }
    return found;
}

void addReportedRuns(Runs& runs, std::size_t member, const SessionRecord& record,
                     const std::string& name, const metrics::Quantity& quantity) {
    for (const ReportedRun& run : record.origin.reported) {
        if (run.name != name) {
            continue;
        }
        if (const auto found = run.values.find(quantity.key); found != run.values.end()) {
            runs.values.push_back({.member = member, .value = found->second});
        } else {
            ++runs.missing;
        }
    }
}

} // namespace framelens::app
