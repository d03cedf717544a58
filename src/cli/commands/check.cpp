#include "framelens/app/check_bundle.h"
#include "framelens/app/side_loads.h"
#include "framelens/core/files.h"
#include "framelens/core/text.h"
#include "framelens/report/gate_reports.h"
#include "src/cli/library_access.h"
#include "src/cli/load_options.h"
#include "src/cli/output/console.h"
#include "src/cli/output/json.h"
#include "src/cli/output/printable.h"
#include "src/cli/side_options.h"
#include "src/cli/untimed_recordings.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace framelens::cli {
namespace {

namespace fs = std::filesystem;

struct OutputFile {
    std::string_view option;
    std::string (*content)(const app::GateResult&);
};

constexpr std::array outputFiles{OutputFile{"--junit", report::gateJunit},
                                 OutputFile{"--markdown", report::gateMarkdown},
                                 OutputFile{"--html", report::gateHtml}};

std::vector<app::Rule> typedRules(const std::string& text) {
    app::ParsedRules parsed = app::parseRules(text);
    if (!parsed.problems.empty()) {
        const Problem& problem = parsed.problems.front();
        throw Error({.cause = fmt::format("--rule '{}': {}", text, problem.cause),
                     .remedy = problem.remedy});
    }
    if (parsed.rules.empty()) {
        throw Error({.cause = fmt::format("--rule '{}' holds no rule.", text),
                     .remedy = "Write one such as 'median_fps >= 55'."});
    }
    return std::move(parsed.rules);
}

std::vector<app::Rule> rulesOf(const Arguments& arguments) {
    std::vector<app::Rule> rules;
    for (const std::string& file : arguments.texts("--rules")) {
        std::ranges::move(app::readRules(file), std::back_inserter(rules));
    }
    for (const std::string& text : arguments.texts("--rule")) {
        std::ranges::move(typedRules(text), std::back_inserter(rules));
    }
    if (rules.empty()) {
        throw Error({.cause = "There is no rule to check.",
                     .remedy = "Give --rule 'median_fps >= 55' or --rules FILE."});
    }
    return rules;
}

/// Keeps a slip of the arguments from replacing the rules, a run or the library.
void protectInputs(const Arguments& arguments) {
    std::vector<fs::path> inputs;
    for (const char* option : {"--rules", "--baseline", "--candidate", "--library"}) {
        std::ranges::copy(arguments.texts(option), std::back_inserter(inputs));
    }
    for (const OutputFile& output : outputFiles) {
        const std::optional<std::string> file = arguments.text(output.option);
        if (file && std::ranges::any_of(inputs, [&](const fs::path& input) {
                std::error_code absent;
                return fs::equivalent(*file, input, absent);
            })) {
            arguments.refuse(output.option, "a file that the command does not read");
        }
    }
}

/// Inside a side's folder, the next check would count the other side's runs as that one's.
void requireUsableBundle(const Arguments& arguments) {
    const std::optional<std::string> file = arguments.text("--bundle");
    if (!file) {
        if (arguments.has("--videos")) {
            throw Error({.cause = "--videos is for --bundle.", .remedy = "Give both, or neither."});
        }
        return;
    }
    if (!asciiLower(*file).ends_with(app::bundleExtension)) {
        arguments.refuse("--bundle", "a name that ends in .framelens");
    }
    std::error_code absent;
    for (fs::path place = fs::weakly_canonical(fs::absolute(*file, absent), absent);
         place.has_relative_path(); place = place.parent_path()) {
        for (const char* side : {"--baseline", "--candidate"}) {
            if (fs::equivalent(place, arguments.text(side).value_or(""), absent)) {
                arguments.refuse("--bundle", "a file outside both sides");
            }
        }
    }
}

void writeBundle(const Invocation& call, const app::GateResult& result, const Task& task) {
    const auto isStored = [](const std::shared_ptr<const app::Side>& side) {
        return side && side->members.front().record.id != SessionId{};
    };
    std::optional<store::Library> library;
    if (isStored(result.baseline) || isStored(result.candidate)) {
        library.emplace(existingLibraryFile(call.arguments));
    }
    app::exportCheck(result, library ? &*library : nullptr, *call.arguments.text("--bundle"),
                     call.arguments.has("--videos"), task);
}

app::GateResult judged(const Invocation& call, std::vector<app::Rule> rules, const Task& task) {
    std::vector<std::string> texts = call.arguments.texts("--baseline");
    texts.push_back(*call.arguments.text("--candidate"));
    const bool needsLoads =
        std::ranges::any_of(rules, [](const app::Rule& rule) { return rule.quantity.ofLoad; });
    const bool needsScores = std::ranges::any_of(rules, app::isScore, &app::Rule::quantity);
    const double read = needsLoads ? 0.6 : 1;
    std::vector<app::Side> sides = readSides(call, texts, task.part(0, read));
    warnOfUntimed(call.console, sides);
    const auto population =
        needsLoads ? loadSides(call, sides, needsScores, task.part(read, 1)) : nullptr;
    auto candidate = std::make_shared<const app::Side>(std::move(sides.back()));
    auto baseline =
        sides.size() > 1 ? std::make_shared<const app::Side>(std::move(sides.front())) : nullptr;
    app::requireCounters(rules, baseline.get(), *candidate);
    return app::checkRules(std::move(rules), std::move(baseline), std::move(candidate),
                           app::currentDate(), population);
}

std::string verdictLine(const app::GateResult& result) {
    return fmt::format("{} ({})\n", printable(app::gateTitle(result)), app::gateTally(result));
}

std::string resultText(const app::GateResult& result) {
    std::string text = verdictLine(result);
    for (const app::Finding& finding : result.worstFirst()) {
        text += fmt::format("\n  {:<14}{}  [{}]\n  {:<14}{}\n", app::outcomeText(finding.outcome),
                            printable(app::ruleText(finding.rule)),
                            printable(app::placeText(finding)), "", printable(finding.message));
    }
    return text;
}

std::string historyText(const std::vector<app::GateResult>& history) {
    std::string text = "\nStored versions, each against the one before:\n";
    for (const app::GateResult& past : history) {
        text += "  " + verdictLine(past);
    }
    return history.empty() ? "\nThe library has no two versions of the candidate's app.\n" : text;
}

void printResult(const Invocation& call, const app::GateResult& result, const Task& task) {
    std::optional<std::vector<app::GateResult>> history;
    if (call.arguments.has("--history")) {
        history = app::checkPastVersions(
            std::make_shared<store::Library>(existingLibraryFile(call.arguments)),
            *result.candidate, result.rules, result.date, task, result.population);
    }
    if (!call.wantsJson()) {
        call.console.print(resultText(result) + (history ? historyText(*history) : ""));
        return;
    }
    Json json = report::gateJson(result);
    if (history) {
        json.add({{"history", Json::array(*history, report::gateJson)}});
    }
    call.console.print(json.text());
}

/// Those of the sides were printed as they were read.
std::vector<std::string> unsaidWarnings(const app::GateResult& result) {
    std::vector<std::string> warnings = result.warnings;
    for (const app::Side* side : {result.baseline.get(), result.candidate.get()}) {
        if (side != nullptr) {
            for (const Problem& problem : side->warnings) {
                std::erase(warnings, problem.text());
            }
        }
    }
    return warnings;
}

Status check(const Invocation& call) {
    std::vector<app::Rule> rules = rulesOf(call.arguments);
    protectInputs(call.arguments);
    requireUsableBundle(call.arguments);
    const double share = call.arguments.has("--bundle") ? 0.5 : 1;
    const Task judging = call.task.part(0, share);
    const app::GateResult result = judged(call, std::move(rules), judging.part(0, 0.9));
    call.console.warn(unsaidWarnings(result));
    printResult(call, result, judging.part(0.9, 1));
    for (const OutputFile& output : outputFiles) {
        if (const std::optional<std::string> file = call.arguments.text(output.option)) {
            const std::string text = output.content(result);
            replaceFile(*file, Bytes(text.begin(), text.end()));
        }
    }
    if (call.arguments.has("--bundle")) {
        writeBundle(call, result, call.task.part(share, 1));
    }
    if (result.outcome == app::Outcome::Passed) {
        return Status::Done;
    }
    return result.outcome == app::Outcome::Failed ? Status::RuleFailed : Status::Inconclusive;
}

} // namespace

Command checkCommand() {
    const Parameters own{
        {"--candidate", Parameter::Required, "SIDE",
         "The runs to judge: a file, folder, bundle, ids or a query such as app=Shop,version=1.2"},
        {"--baseline", Parameter::Optional, "SIDE", "What relative rules measure the change from"},
        {"--rule", Parameter::Any, "RULE", "Such as 'median_fps >= 55' or 'response_ms <= +5%'"},
        {"--rules", Parameter::Any, "FILE", "A text file with one rule a line"},
        {"--junit", Parameter::Optional, "FILE", "Also write JUnit XML"},
        {"--markdown", Parameter::Optional, "FILE", "Also write a summary for a pull request"},
        {"--html", Parameter::Optional, "FILE", "Also write a page to keep with the release"},
        {"--bundle", Parameter::Optional, "FILE.framelens",
         "Also write both sides' runs; the window opens them at the worst finding"},
        {"--videos", Parameter::Flag, "", "Pack the video files into that bundle too"},
        {"--history", Parameter::Flag, "", "Also try the rules on the app's stored versions"},
        populationParameter()};
    return {.name = "check",
            .summary = "Judge runs by rules; exit 0 if passed, 1 if failed, 3 if inconclusive",
            .example = "framelens check --baseline old/ --candidate new/ "
                       "--rule 'average_fps >= -5%' --junit gate.xml",
            .parameters = own + sideParameters(),
            .run = check};
}

} // namespace framelens::cli
