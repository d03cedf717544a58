#include "framelens/report/gate_reports.h"
#include "src/report/escaping.h"
#include "src/report/gate/provenance.h"

#include <fmt/core.h>

namespace framelens::report {
namespace {

using app::Outcome;

/// XML, unlike HTML, has no place for the last two characters of the first plane.
std::string xmlText(std::string_view text) {
    std::string xml = htmlText(text);
    for (const std::string_view banned : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
        for (std::size_t at = xml.find(banned); at != std::string::npos;
             at = xml.find(banned, at)) {
            xml.replace(at, banned.size(), "\uFFFD");
        }
    }
    return xml;
}

std::string propertyXml(std::string_view name, std::string_view value) {
    return fmt::format("      <property name=\"{}\" value=\"{}\"/>\n", xmlText(name),
                       xmlText(value));
}

std::string propertiesXml(const app::GateResult& result) {
    std::string xml = propertyXml("framelens_version", toolVersion()) +
                      propertyXml("date", app::dateText(result.date));
    for (const GateInput& input : inputsOf(result)) {
        xml += propertyXml(fmt::format("{} {}", input.side, input.record->origin.path.string()),
                           input.record->fingerprint);
    }
    return "    <properties>\n" + xml + "    </properties>\n";
}

std::string outcomeXml(const app::Finding& finding) {
    const std::string message = xmlText(app::outcomeText(finding.outcome) + ": " + finding.message);
    if (finding.outcome == Outcome::Passed) {
        return fmt::format("<system-out>{}</system-out>", message);
    }
    if (finding.outcome < Outcome::Inconclusive) {
        return fmt::format("<skipped message=\"{}\"/>", message);
    }
    return fmt::format(R"(<{0} type="{1}" message="{2}">{2}</{0}>)",
                       finding.outcome == Outcome::Failed ? "failure" : "error",
                       app::outcomeName(finding.outcome), message);
}

std::string caseXml(const app::Finding& finding) {
    return fmt::format("    <testcase classname=\"{}\" name=\"{}\" time=\"0\">\n"
                       "      {}\n"
                       "    </testcase>\n",
                       xmlText(app::placeText(finding)), xmlText(app::ruleText(finding.rule)),
                       outcomeXml(finding));
}

} // namespace

std::string gateJunit(const app::GateResult& result) {
    const std::string counts = fmt::format(
        R"(name="FrameLens" tests="{}" failures="{}" errors="{}")", result.findings.size(),
        result.count(Outcome::Failed), result.count(Outcome::Inconclusive));
    std::string xml =
        fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                    "<testsuites {0}>\n"
                    "  <testsuite {0} skipped=\"{1}\" time=\"0\">\n",
                    counts, result.count(Outcome::Waived) + result.count(Outcome::Warned));
    xml += propertiesXml(result);
    for (const app::Finding& finding : result.findings) {
        xml += caseXml(finding);
    }
    std::string warnings;
    for (const std::string& warning : result.warnings) {
        warnings += xmlText(warning) + "\n";
    }
    return xml + fmt::format("    <system-out>{}</system-out>\n"
                             "    <system-err>{}</system-err>\n"
                             "  </testsuite>\n"
                             "</testsuites>\n",
                             xmlText(app::gateTitle(result)), warnings);
}

} // namespace framelens::report
