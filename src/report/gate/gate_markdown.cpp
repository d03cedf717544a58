#include "framelens/report/gate_reports.h"
#include "src/report/escaping.h"
#include "src/report/gate/provenance.h"

#include <fmt/core.h>

namespace framelens::report {
namespace {

std::string findingsTable(const app::GateResult& result) {
    std::string table = "| Result | Rule | Where | Why |\n|---|---|---|---|\n";
    for (const app::Finding& finding : result.worstFirst()) {
        table += fmt::format("| {0}{1}{0} | {2} | {3} | {4} |\n",
                             finding.outcome < app::Outcome::Inconclusive ? "" : "**",
                             app::outcomeText(finding.outcome),
                             markdownText(app::ruleText(finding.rule)),
                             markdownText(app::placeText(finding)), markdownText(finding.message));
    }
    return table;
}

std::string inputsTable(const app::GateResult& result) {
    std::string table = "| Side | Run | Fingerprint |\n|---|---|---|\n";
    for (const GateInput& input : inputsOf(result)) {
        table += fmt::format("| {} | {} | {} |\n", input.side,
                             markdownText(input.record->annotations.labels.name),
                             markdownText(input.record->fingerprint));
    }
    return table;
}

} // namespace

std::string gateMarkdown(const app::GateResult& result) {
    std::string text = fmt::format("## {}\n\n{}.\n\n{}\n", markdownText(app::gateTitle(result)),
                                   app::gateTally(result), findingsTable(result));
    for (const std::string& warning : result.warnings) {
        text += fmt::format("> **Warning:** {}\n\n", markdownText(warning));
    }
    return text + fmt::format("<details><summary>Checked by FrameLens {} on {}</summary>\n\n"
                              "{}\n</details>\n",
                              toolVersion(), app::dateText(result.date), inputsTable(result));
}

} // namespace framelens::report
