#include "src/report/formats/csv.h"

#include "framelens/app/compare_text.h"
#include "framelens/app/load_activity.h"
#include "framelens/app/reported.h"
#include "framelens/app/side_loads.h"
#include "framelens/core/text.h"
#include "framelens/metrics/load_quantities.h"
#include "src/report/escaping.h"
#include "src/report/reviewed.h"
#include "src/report/scored_loads.h"
#include "src/report/words.h"

#include <fmt/core.h>

#include <cmath>

namespace framelens::report {
namespace {

/// Text is never a formula, and a number is never text.
struct Field {
    Field() = default;
    Field(std::string_view words) : text(csvText(words)) {}
    Field(const std::string& words) : text(csvText(words)) {}
    Field(const char* words) : text(csvText(words)) {}
    Field(std::optional<double> number)
        : text(number && std::isfinite(*number) ? fmt::format("{}", *number + 0.0) : "") {}
    Field(double number) : Field(std::optional(number)) {}

    std::string text;
};

std::string line(const std::vector<Field>& fields) {
    std::string text;
    for (const Field& field : fields) {
        text.append(&field == fields.data() ? "" : ",").append(field.text);
    }
    return text;
}

/// The columns of a session's row that say what it is about.
struct About {
    std::string_view kind;
    std::string name;
    Field start;
    Field end;
    std::string_view status;
};

class SessionRows {
public:
    explicit SessionRows(const Reviewed& reviewed) {
        const Session& session = reviewed.session;
        const Labels& labels = session.annotations.labels;
        m_identity =
            line({session.id == SessionId{} ? Field()
                                            : std::to_string(static_cast<long long>(session.id)),
                  labels.name, labels.app, labels.version, labels.device, labels.scenario});
        if (const auto& timeline = reviewed.review.timeline) {
            m_settings = line({timeline->stream->name, profileName(timeline->profile),
                               timeline->refresh.hz, refreshSourceName(timeline->refresh.source)});
        }
    }

    void add(const About& about, std::string_view metric, std::optional<double> value,
             std::string_view unit, std::string_view remark) {
        text += m_identity + "," +
                line({about.kind, about.name, about.start, about.end, about.status, metric, value,
                      unit, remark}) +
                "," + m_settings + "\n";
    }

    void addMetrics(const About& about, const metrics::MetricValues& values) {
        for (const metrics::MetricInfo& info : metrics::catalogue()) {
            add(about, info.key, values[info.metric], info.unit, values.whyMissing(info.metric));
        }
    }

    std::string text;

private:
    std::string m_identity;
    std::string m_settings = ",,,";
};

void addLoads(SessionRows& rows, const Reviewed& reviewed, const app::Population* population) {
    for (const ScoredLoad& each : scoredLoadsOf(reviewed.record, population)) {
        const Scene* scene = each.scene;
        const About about = scene == nullptr
                                ? About{"load", each.name}
                                : About{"load", each.name, toSeconds(scene->startTime),
                                        toSeconds(scene->endTime), sceneStatusName(scene->status)};
        for (const metrics::Quantity& quantity : metrics::loadQuantities()) {
            const std::optional<double> value = each.valueOf(quantity.key);
            rows.add(about, quantity.key, value, quantity.unit,
                     app::isScore(quantity) ? scoreRemark(each, population)
                     : value                ? ""
                                            : app::whyLoadLacks(reviewed.session, quantity.key));
        }
    }
}

std::string sessionCsv(const Reviewed& reviewed, const app::Population* population) {
    const app::Review& review = reviewed.review;
    const Annotations& annotations = reviewed.session.annotations;
    SessionRows rows(reviewed);
    if (review.timeline) {
        const TimeRange range = review.whole.range;
        rows.addMetrics({"session", "", toSeconds(range.start), toSeconds(range.end)},
                        review.whole.values);
    }
    for (const auto& [marker, measurement] : review.markers) {
        rows.addMetrics({"marker", marker.name, toSeconds(marker.range.start),
                         toSeconds(marker.range.end), marker.excluded ? "excluded" : ""},
                        measurement.values);
    }
    for (const Scene& scene : annotations.scenes) {
        // An excluded scene has no value, so that it cannot slip into a spreadsheet's average.
        const bool counts = scene.status != SceneStatus::Excluded;
        rows.add({"scene", scene.name, toSeconds(scene.startTime), toSeconds(scene.endTime),
                  scene.needsCheck() ? "doubtful" : sceneStatusName(scene.status)},
                 metrics::responseKey,
                 counts ? std::optional(toMillis(scene.responseTime())) : std::nullopt, "ms",
                 scene.reason);
    }
    addLoads(rows, reviewed, population);
    for (const app::ReportedFigure& figure :
         app::reportedFigures(reviewed.session.origin.reported)) {
        for (const double value : figure.values) {
            rows.add({"reported", figure.name}, figure.quantity.key, value, figure.quantity.unit,
                     "");
        }
    }
    if (!annotations.note.empty()) {
        rows.add({"note"}, "", {}, "", annotations.note);
    }
    for (const std::string& warning : review.warnings) {
        rows.add({"warning"}, "", {}, "", warning);
    }
    return rows.text;
}

constexpr std::size_t remarkColumn = 20;

std::vector<Field> rowFields(const app::Comparison& comparison, const app::Row& row) {
    const metrics::Difference& difference = row.difference;
    const bool isJudged = row.quantity.better != metrics::Better::Neither;
    return {comparison.baseline->name,
            comparison.candidate->name,
            kindName(row.subject.kind),
            row.subject.name,
            row.subject.scenario,
            row.subject.device,
            row.quantity.key,
            row.quantity.unit,
            difference.baseline,
            difference.candidate,
            difference.shift,
            row.percent(difference.shift),
            difference.interval ? difference.interval->low : Field(),
            difference.interval ? difference.interval->high : Field(),
            difference.p,
            row.adjustedP,
            isJudged ? app::verdictName(row.verdict) : "",
            isJudged && row.couldBeChance ? "yes" : "",
            static_cast<double>(row.baseline.values.size()),
            static_cast<double>(row.candidate.values.size()),
            joined({row.caveat, leftOutText(row, comparison),
                    app::isScore(row.quantity) && comparison.population
                        ? "population " + app::populationText(*comparison.population)
                        : ""})};
}

std::string remarkLine(const app::Comparison& comparison, std::string_view kind,
                       const std::string& subject, const std::string& remark) {
    std::vector<Field> fields{comparison.baseline->name, comparison.candidate->name, kind, subject};
    fields.resize(remarkColumn);
    fields.emplace_back(remark);
    return line(fields) + "\n";
}

} // namespace

std::string sessionsCsv(const app::Side& sessions, const app::Population* population,
                        const Task& task) {
    std::string text = "id,name,app,version,device,scenario,kind,subject,start_s,end_s,status,"
                       "metric,value,unit,remark,stream,profile,refresh_hz,refresh_source\n";
    forEachSession(sessions, task,
                   [&](const Reviewed& each) { text += sessionCsv(each, population); });
    return text;
}

std::string comparisonCsv(std::span<const app::Comparison> comparisons) {
    std::string text =
        "baseline_name,candidate_name,kind,subject,scenario,device,metric,unit,baseline,candidate,"
        "change,change_pct,interval_low,interval_high,p,adjusted_p,verdict,could_be_chance,"
        "baseline_runs,candidate_runs,remark\n";
    for (const app::Comparison& comparison : comparisons) {
        for (const auto* rows : {&comparison.rows, &comparison.context}) {
            for (const app::Row& row : *rows) {
                text += line(rowFields(comparison, row)) + "\n";
            }
        }
        for (const std::string& warning : comparison.warnings) {
            text += remarkLine(comparison, "warning", "", warning);
        }
        for (const auto& side : {comparison.baseline, comparison.candidate}) {
            for (const app::Member& member : side->members) {
                const SessionRecord& record = member.record;
                text += remarkLine(comparison, "run",
                                   joined({side->name, record.annotations.labels.name}),
                                   joined({conditionsText(record), exclusionsText(record)}));
            }
        }
    }
    return text;
}

} // namespace framelens::report
