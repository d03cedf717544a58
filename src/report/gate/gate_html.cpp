#include "framelens/report/gate_reports.h"
#include "src/report/gate/provenance.h"
#include "src/report/sections/documents.h"

namespace framelens::report {
namespace {

Tone toneOf(app::Outcome outcome) {
    if (outcome == app::Outcome::Passed) {
        return Tone::Good;
    }
    return outcome == app::Outcome::Failed ? Tone::Bad : Tone::Warning;
}

Table findingsTable(const app::GateResult& result) {
    Table table{{{"Result", Align::Left, 2}, {"Rule", Align::Left, 5}, {"Why", Align::Left, 9}}};
    for (const app::Finding& finding : result.worstFirst()) {
        table.rows.push_back({{app::outcomeText(finding.outcome), toneOf(finding.outcome)},
                              {app::ruleText(finding.rule), Tone::Normal, app::placeText(finding)},
                              {finding.message}});
    }
    return table;
}

Table inputsTable(const app::GateResult& result) {
    Table table{
        {{"Side", Align::Left, 2}, {"Run", Align::Left, 5}, {"Fingerprint", Align::Left, 9}}};
    for (const GateInput& input : inputsOf(result)) {
        table.rows.push_back({{std::string(input.side)},
                              {input.record->annotations.labels.name},
                              {input.record->fingerprint, Tone::Dim}});
    }
    return table;
}

} // namespace

std::string gateHtml(const app::GateResult& result) {
    std::vector<Block> notices{
        Notice{.text = app::gateTally(result), .tone = toneOf(result.outcome), .isHeadline = true}};
    for (const std::string& warning : result.warnings) {
        notices.emplace_back(Notice{.text = warning, .tone = Tone::Warning});
    }
    Part part{.title = app::gateTitle(result),
              .subtitle = "Checked on " + app::dateText(result.date)};
    part.add({}, std::move(notices));
    part.add("Rules", {findingsTable(result)});
    part.add("Runs", {inputsTable(result)});
    return htmlOf({{std::move(part)}, documentFooter});
}

} // namespace framelens::report
