#include "framelens/report/comparison_json.h"

#include "framelens/app/compare_text.h"
#include "framelens/metrics/load_quantities.h"
#include "framelens/report/score_json.h"
#include "src/report/row_json.h"
#include "src/report/words.h"

#include <algorithm>

namespace framelens::report {
namespace {

struct PlacedRow {
    const app::Comparison* comparison;
    const app::Row* row;
};

std::vector<PlacedRow> rowsOf(std::span<const app::Comparison> comparisons,
                              std::vector<app::Row> app::Comparison::* list) {
    std::vector<PlacedRow> rows;
    for (const app::Comparison& comparison : comparisons) {
        for (const app::Row& row : comparison.*list) {
            rows.push_back({&comparison, &row});
        }
    }
    std::ranges::stable_partition(rows, [](const PlacedRow& placed) {
        return placed.row->subject.kind != app::Subject::Kind::Marker;
    });
    return rows;
}

Json sampleJson(const app::Runs& runs) {
    return Json::object({{"values", Json::array(runs.values, &app::RunValue::value)},
                         {"members", Json::array(runs.values, &app::RunValue::member)},
                         {"missing", runs.missing},
                         {"doubtful", runs.doubtful},
                         {"excluded", runs.excluded}});
}

/// Without a verdict, which a quantity with no good direction lacks.
Json contextJson(const PlacedRow& placed) {
    const app::Row& row = *placed.row;
    const metrics::Difference& difference = row.difference;
    return Json::object({{"metric", row.quantity.key},
                         {"label", app::rowLabel(row)},
                         {"unit", row.quantity.unit},
                         {"subject", subjectJson(row.subject)},
                         {"baseline_name", placed.comparison->baseline->name},
                         {"candidate_name", placed.comparison->candidate->name},
                         {"baseline", difference.baseline},
                         {"candidate", difference.candidate},
                         {"change", difference.shift},
                         {"change_pct", row.percent(difference.shift)},
                         {"interval", intervalJson(difference.interval)},
                         {"p", difference.p},
                         {"baseline_runs", row.baseline.values.size()},
                         {"candidate_runs", row.candidate.values.size()},
                         {"baseline_sample", sampleJson(row.baseline)},
                         {"candidate_sample", sampleJson(row.candidate)}});
}

Json rowJson(const PlacedRow& placed) {
    const app::Row& row = *placed.row;
    Json json = contextJson(placed);
    json.add({{"verdict", app::verdictName(row.verdict)},
              {"better", row.quantity.better == metrics::Better::Higher ? "higher" : "lower"},
              {"adjusted_p", row.adjustedP},
              {"could_be_chance", row.couldBeChance},
              {"caveat", row.caveat},
              {"runs_to_decide", row.runsToDecide}});
    return json;
}

Json excludedJson(const Annotations& annotations) {
    std::vector<Marker> markers = annotations.markers;
    std::erase_if(markers, [](const Marker& marker) { return !marker.excluded; });
    return Json::array(markers, [](const Marker& marker) {
        return Json::object({{"name", marker.name},
                             {"start_s", toSeconds(marker.range.start)},
                             {"end_s", toSeconds(marker.range.end)}});
    });
}

Json memberJson(const app::Member& member) {
    const SessionRecord& record = member.record;
    const Labels& labels = record.annotations.labels;
    const std::optional<Conditions>& conditions = record.figures.conditions;
    return Json::object({{"id", idJson(record)},
                         {"name", labels.name},
                         {"app", labels.app},
                         {"version", labels.version},
                         {"device", labels.device},
                         {"scenario", labels.scenario},
                         {"note", record.annotations.note},
                         {"source", record.origin.path.string()},
                         {"format", record.origin.format},
                         {"fingerprint", record.fingerprint},
                         {"stream", conditions ? Json(conditions->stream) : Json()},
                         {"profile", conditions ? Json(profileName(conditions->profile)) : Json()},
                         {"refresh_hz", conditions ? Json(conditions->refreshHz) : Json()},
                         {"refresh_source", conditions ? Json(conditions->refreshSource) : Json()},
                         {"excluded", excludedJson(record.annotations)}});
}

Json sideJson(const app::Side* side) {
    return Json::object(
        {{"name", side->name}, {"members", Json::array(side->members, memberJson)}});
}

/// The medians of both sides, for each scene whose load they share.
std::vector<Json> breakdownsOf(std::span<const app::Comparison> comparisons) {
    std::vector<Json> all;
    for (const PlacedRow& placed : rowsOf(comparisons, &app::Comparison::rows)) {
        const app::Comparison& comparison = *placed.comparison;
        const app::Row& row = *placed.row;
        if (!comparison.population || row.quantity.key != metrics::speedIndexKey) {
            continue;
        }
        const auto of = [&](const app::Side& side, const app::Runs& runs) {
            return breakdownJson(
                app::medianScoreOf(app::loadsOf(side, runs), *comparison.population));
        };
        all.push_back(Json::object({{"subject", subjectJson(row.subject)},
                                    {"candidate_name", comparison.candidate->name},
                                    {"baseline", of(*comparison.baseline, row.baseline)},
                                    {"candidate", of(*comparison.candidate, row.candidate)}}));
    }
    return all;
}

Json headlineJson(const app::Comparison& comparison) {
    return Json::object({{"candidate_name", comparison.candidate->name},
                         {"text", comparison.headline.text},
                         {"detail", comparison.headline.detail},
                         {"verdict", app::verdictName(comparison.headline.verdict)}});
}

} // namespace

Json comparisonJson(std::span<const app::Comparison> comparisons) {
    return Json::object(
        {{"headlines", Json::array(comparisons, headlineJson)},
         {"warnings", Json::array(warningsOf(comparisons))},
         {"rows", Json::array(rowsOf(comparisons, &app::Comparison::rows), rowJson)},
         {"context", Json::array(rowsOf(comparisons, &app::Comparison::context), contextJson)},
         {"population",
          populationJson(comparisons.empty() ? nullptr : comparisons.front().population.get())},
         {"scores", Json::array(breakdownsOf(comparisons))},
         {"sides", Json::array(sidesOf(comparisons), sideJson)}});
}

} // namespace framelens::report
