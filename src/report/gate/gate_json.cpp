#include "framelens/report/gate_reports.h"
#include "framelens/report/score_json.h"
#include "src/report/gate/provenance.h"
#include "src/report/row_json.h"

namespace framelens::report {
namespace {

Json waiverJson(const std::optional<app::Waiver>& waiver) {
    return waiver
               ? Json::object({{"reason", waiver->reason}, {"until", app::dateText(waiver->until)}})
               : Json();
}

Json findingJson(const app::Finding& finding) {
    return Json::object({{"rule", app::ruleText(finding.rule)},
                         {"metric", finding.rule.quantity.key},
                         {"unit", finding.rule.quantity.unit},
                         {"subject", subjectJson(finding.subject)},
                         {"outcome", app::outcomeName(finding.outcome)},
                         {"message", finding.message},
                         {"baseline", finding.baseline},
                         {"candidate", finding.candidate},
                         {"baseline_runs", finding.baselineRuns},
                         {"candidate_runs", finding.candidateRuns},
                         {"change", finding.change},
                         {"interval", intervalJson(finding.interval)},
                         {"limit", finding.limit},
                         {"runs_to_decide", finding.runsToDecide},
                         {"waiver", waiverJson(finding.rule.waiver)}});
}

Json inputJson(const GateInput& input) {
    const SessionRecord& record = *input.record;
    return Json::object({{"side", input.side},
                         {"id", idJson(record)},
                         {"name", record.annotations.labels.name},
                         {"source", record.origin.path.string()},
                         {"fingerprint", record.fingerprint}});
}

} // namespace

Json gateJson(const app::GateResult& result) {
    return Json::object({{"outcome", app::outcomeName(result.outcome)},
                         {"baseline_name", result.baseline ? Json(result.baseline->name) : Json()},
                         {"candidate_name", result.candidate->name},
                         {"findings", Json::array(result.findings, findingJson)},
                         {"warnings", Json::array(result.warnings)},
                         {"population", populationJson(result.population.get())},
                         {"rules", Json::array(result.rules, app::ruleText)},
                         {"inputs", Json::array(inputsOf(result), inputJson)},
                         {"date", app::dateText(result.date)},
                         {"framelens_version", toolVersion()}});
}

} // namespace framelens::report
