#include "src/report/findings.h"

#include "framelens/app/findings.h"
#include "src/report/sections/session_sections.h"

namespace framelens::report {
namespace {

Json findingJson(const metrics::Finding& finding) {
    Json evidence = Json::object();
    for (const auto& [key, value] : finding.evidence) {
        evidence.add({{key, value}});
    }
    return Json::object({{"kind", finding.kind},
                         {"problem", finding.isProblem},
                         {"title", finding.title},
                         {"detail", finding.detail},
                         {"start_s", toSeconds(finding.place.start)},
                         {"end_s", toSeconds(finding.place.end)},
                         {"counter", finding.counter.empty() ? Json() : Json(finding.counter)},
                         {"evidence", evidence}});
}

} // namespace

Json findingsJson(const Session& session, const app::Review& review) {
    return Json::array(app::findingsOf(session, review), findingJson);
}

void addFindings(Part& part, const SessionInput& input) {
    std::vector<Block> notices;
    for (const metrics::Finding& finding :
         app::findingsOf(input.session(), input.review(), input.task)) {
        notices.emplace_back(Notice{.text = finding.title + ".",
                                    .detail = finding.detail,
                                    .tone = finding.isProblem ? Tone::Warning : Tone::Normal});
    }
    part.add("Findings", std::move(notices));
}

} // namespace framelens::report
