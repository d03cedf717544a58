#include "framelens/app/compare_text.h"
#include "framelens/app/rules.h"
#include "framelens/report/comparison_json.h"
#include "src/cli/library_access.h"
#include "src/cli/load_options.h"
#include "src/cli/output/comparison_text.h"
#include "src/cli/output/console.h"
#include "src/cli/output/json.h"
#include "src/cli/side_options.h"
#include "src/cli/untimed_recordings.h"

#include <algorithm>
#include <set>

namespace framelens::cli {
namespace {

/// The baseline's version if the trend has it, else the oldest.
std::string baselineVersion(const app::Side& baseline, const std::vector<app::TrendPoint>& points) {
    const std::string& version = baseline.members.front().record.annotations.labels.version;
    const bool isThere =
        std::ranges::find(points, version, &app::TrendPoint::version) != points.end();
    return isThere || points.empty() ? version : points.front().version;
}

std::vector<Trend> trendsOf(const Invocation& call, const app::Comparison& comparison,
                            const std::vector<metrics::Quantity>& quantities) {
    std::vector<Trend> trends;
    if (quantities.empty()) {
        return trends;
    }
    const auto library = std::make_shared<store::Library>(existingLibraryFile(call.arguments));
    for (const metrics::Quantity& quantity : quantities) {
        const std::size_t before = trends.size();
        for (const auto* rows : {&comparison.rows, &comparison.context}) {
            for (const app::Row& row : *rows) {
                if (row.quantity.key == quantity.key) {
                    auto points = app::trendOf(library, comparison, row, call.task.part(1, 1));
                    std::string baseline = baselineVersion(*comparison.baseline, points);
                    trends.push_back({&row, std::move(points), std::move(baseline)});
                }
            }
        }
        if (trends.size() == before) {
            call.console.warn("The sides share no value of " + quantity.key +
                              ", so there is no trend of it.");
        }
    }
    return trends;
}

Json trendJson(const Trend& trend) {
    const auto pointJson = [&](const app::TrendPoint& point) {
        const bool hasVerdict = trend.row->quantity.better != metrics::Better::Neither &&
                                &point != &trend.points.front();
        return Json::object(
            {{"version", point.version},
             {"runs", point.runs},
             {"median", point.median},
             {"lowest", point.lowest},
             {"highest", point.highest},
             {"from_baseline_pct", driftOf(trend, point)},
             {"verdict", hasVerdict ? Json(app::verdictName(point.verdict)) : Json()}});
    };
    return Json::object({{"metric", trend.row->quantity.key},
                         {"label", app::rowLabel(*trend.row)},
                         {"baseline_version", trend.baseline},
                         {"versions", Json::array(trend.points, pointJson)}});
}

void printWarnings(Console& console, const std::vector<app::Comparison>& comparisons) {
    std::set<std::string> said;
    for (const app::Comparison& comparison : comparisons) {
        for (const std::string& warning : comparison.warnings) {
            if (said.insert(warning).second) {
                console.warn(warning);
            }
        }
    }
}

Status compareSides(const Invocation& call) {
    std::vector<metrics::Quantity> trended;
    for (const std::string& key : call.arguments.texts("--trend")) {
        trended.push_back(app::requireQuantity(key));
    }
    std::vector<std::string> texts = call.arguments.texts("CANDIDATE");
    texts.insert(texts.begin(), *call.arguments.text("BASELINE"));
    std::vector<app::Side> sides = readSides(call, texts, call.task.part(0, 0.6));
    warnOfUntimed(call.console, sides);
    const auto population = loadSides(call, sides, true, call.task.part(0.6, 0.95));
    const std::vector<app::Comparison> comparisons =
        app::compare(std::move(sides), population, call.task.part(0.95, 1));
    printWarnings(call.console, comparisons);
    const std::vector<Trend> trends = trendsOf(call, comparisons.front(), trended);

    if (call.wantsJson()) {
        Json json = report::comparisonJson(comparisons);
        json.add({{"trends", Json::array(trends, trendJson)}});
        call.console.print(json.text());
        return Status::Done;
    }
    call.console.print(comparisonsText(comparisons));
    for (const Trend& trend : trends) {
        call.console.print(trendText(trend));
    }
    return Status::Done;
}

} // namespace

Command compareCommand() {
    const Parameters own{
        {"BASELINE", Parameter::Required, "",
         "A file, a folder of runs, a bundle, ids, or a query such as app=Shop,version=1.2"},
        {"CANDIDATE", Parameter::OneOrMore, "", "The same, for each side to set against it"},
        {"--trend", Parameter::Any, "METRIC",
         "Also give this metric in every stored version of the first candidate's app"},
        populationParameter(),
        noLoadParameter()};
    return {.name = "compare",
            .summary = "Say what changed between versions, and how surely",
            .example = "framelens compare app=Shop,version=1.1 app=Shop,version=1.2 "
                       "--trend response_ms",
            .parameters = own + sideParameters(),
            .run = compareSides};
}

} // namespace framelens::cli
