#include "framelens/app/video_frames.h"
#include "framelens/core/text.h"
#include "framelens/metrics/load_quantities.h"
#include "framelens/report/headline.h"
#include "framelens/report/reported.h"
#include "src/report/scored_loads.h"
#include "src/report/sections/session_sections.h"
#include "src/report/words.h"

#include <algorithm>
#include <array>

namespace framelens::report {
namespace {

using metrics::Metric;

constexpr std::array sections{addHeadline, addFindings,        addSmoothness, addDrops,
                              addMarkers,  addResources,       addScenes,     addLoads,
                              addReported, addLoneScreenshots, addMetrics,    addSettings};

/// No janks: they rest on each session's refresh rate, so they would invite a false comparison.
constexpr std::array overviewMetrics{Metric::MedianFps, Metric::Stability, Metric::Low1};

std::string detailOf(const Labels& labels) {
    return joined({labels.name == titleOf(labels) ? "" : labels.name,
                   labels.app.empty() ? labels.version : "", labels.scenario, labels.device});
}

/// For a recording that was made to be timed, whose scenes the frame rate would bury.
constexpr std::array timedSections{addHeadline,        addScenes,    addLoads,
                                   addMarkers,         addResources, addReported,
                                   addLoneScreenshots, addMetrics,   addSettings};

Part sessionPart(const SessionInput& input) {
    const Labels& labels = input.session().annotations.labels;
    const app::Review& review = input.review();
    std::vector<std::string> subtitle{detailOf(labels)};
    if (const auto& timeline = review.timeline) {
        const std::size_t excluded = timeline->excluded.size();
        subtitle.insert(subtitle.end(),
                        {clockText(review.whole.range.length()),
                         capturedText(review.whole.capturedShare),
                         input.session().capture ? "" : app::fromVideoText(input.session()),
                         excluded > 0 ? countText(excluded, "range") + " excluded" : ""});
    }
    Part part{titleOf(labels), joined(subtitle)};
    const bool isTimed = app::isTimedAlone(input.session(), review);
    using Sections = std::span<const decltype(sections)::value_type>;
    for (const auto addSection : isTimed ? Sections(timedSections) : Sections(sections)) {
        addSection(part, input);
    }
    return part;
}

/// The table that opens a report of several sessions.
class Overview {
public:
    Overview() {
        m_rates.columns = {{"Session", Align::Left, 4}, {"Length", Align::Right}};
        for (const Metric metric : overviewMetrics) {
            m_rates.columns.push_back({std::string(infoOf(metric).label), Align::Right, 1.2});
        }
        m_scenes.columns = {{"Session", Align::Left, 4},
                            {"Scene", Align::Left, 3},
                            {"Response time", Align::Right, 1.6}};
    }

    void add(const Reviewed& each) {
        const Labels& labels = each.session.annotations.labels;
        const Cell name{titleOf(labels), Tone::Normal, detailOf(labels)};
        if (each.review.timeline && !app::isTimedAlone(each.session, each.review)) {
            const std::size_t excluded = each.review.timeline->excluded.size();
            std::vector<Cell> row{
                name,
                {clockText(each.review.whole.range.length()), Tone::Normal,
                 joined({each.session.capture ? "" : "from video",
                         excluded > 0 ? countText(excluded, "range") + " excluded" : ""})}};
            for (const Metric metric : overviewMetrics) {
                row.push_back({metricText(each.review.whole.values, metric)});
            }
            m_rates.rows.push_back(std::move(row));
        }
        const std::size_t before = m_scenes.rows.size();
        for (const Scene& scene : each.session.annotations.scenes) {
            if (scene.status != SceneStatus::Excluded) {
                m_scenes.rows.push_back(
                    {m_scenes.rows.size() == before ? name : Cell(),
                     {scene.name, Tone::Normal, scene.needsCheck() ? "needs a check" : ""},
                     {numberText(toMillis(scene.responseTime())) + " ms"}});
            }
        }
        for (const Card& card :
             reportedCards(app::reportedFigures(each.session.origin.reported)).cards) {
            m_reported.rows.push_back({name,
                                       {card.title, Tone::Normal, card.note},
                                       {joined({card.value, card.unit}, " ")}});
        }
        if (each.session.video && !each.session.capture && m_scenes.rows.size() == before) {
            m_scenes.rows.push_back({name, {"None timed", Tone::Dim}, {"–"}});
        }
    }

    Part part(std::size_t sessions) const {
        Part part{countText(sessions, "session"), "Each follows on its own pages."};
        part.add("Smoothness", {m_rates});
        part.add("Response time", {m_scenes});
        part.add("Reported timings", {m_reported});
        return part;
    }

private:
    Table m_rates;
    Table m_scenes;
    Table m_reported{.columns = {{"Session", Align::Left, 4},
                                 {"Figure", Align::Left, 3},
                                 {"Median", Align::Right, 1.6}}};
};

void addMeanings(std::vector<Fact>& meanings, const Reviewed& each) {
    const auto add = [&](const std::string& name, std::string_view meaning) {
        if (std::ranges::find(meanings, name, &Fact::name) == meanings.end()) {
            meanings.push_back({name, std::string(meaning)});
        }
    };
    if (each.review.timeline && !app::isTimedAlone(each.session, each.review)) {
        for (const Card& card : headlineCards(each.review.whole)) {
            if (card.note != "not measured") {
                add(card.title, card.explanation);
            }
        }
    }
    for (const app::ReportedFigure& figure : app::reportedFigures(each.session.origin.reported)) {
        add(figure.quantity.label, figure.quantity.explanation);
    }
    if (const auto response = metrics::quantityNamed(metrics::responseKey);
        response && !each.session.annotations.scenes.empty()) {
        add(response->label, response->explanation);
    }
    if (!scoredLoadsOf(each.record, nullptr).empty()) {
        for (const metrics::Quantity& quantity : metrics::loadQuantities()) {
            add(quantity.label, quantity.explanation);
        }
    }
}

} // namespace

Document sessionsDocument(const app::Side& sessions, const DocumentOptions& options,
                          const Task& task) {
    Document document{.footer = documentFooter};
    Overview overview;
    std::vector<Fact> meanings;
    forEachSession(sessions, task, [&](const Reviewed& each) {
        document.parts.push_back(sessionPart({each, options, task}));
        if (sessions.members.size() == 1) {
            addOtherTools(document.parts.back(), {each, options, task});
        }
        overview.add(each);
        addMeanings(meanings, each);
    });
    if (sessions.members.size() > 1) {
        document.parts.insert(document.parts.begin(), overview.part(sessions.members.size()));
    }
    Part& first = document.parts.front();
    first.add("Files that were passed over", passedOver(sessions));
    first.add("What the figures mean", {factsTable(meanings)});
    return document;
}

std::vector<Block> passedOver(const app::Side& side) {
    std::vector<Block> notices;
    notices.reserve(side.warnings.size());
    for (const Problem& problem : side.warnings) {
        notices.emplace_back(
            Notice{.text = joined({problem.file.filename().string(), problem.cause}, ": "),
                   .tone = Tone::Warning});
    }
    return notices;
}

} // namespace framelens::report
