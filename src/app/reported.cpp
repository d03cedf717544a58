#include "framelens/app/reported.h"

#include "framelens/app/video_frames.h"
#include "framelens/core/reported_keys.h"
#include "framelens/core/text.h"
#include "framelens/metrics/statistics.h"

#include <algorithm>

namespace framelens::app {
namespace {

// Among summary metrics. Brackets keep them apart from every quantity's key.
constexpr std::string_view countKey = "(reported runs)";
constexpr std::string_view launchKeyStart = "(launch of ";

} // namespace

std::vector<ReportedFigure> reportedFigures(std::span<const ReportedRun> runs) {
    std::vector<std::string_view> names;
    std::map<std::string_view, std::map<std::string_view, std::vector<double>>> found;
    for (const ReportedRun& run : runs) {
        if (!found.contains(run.name)) {
            names.push_back(run.name);
        }
        auto& byKey = found[run.name];
        for (const auto& [key, value] : run.values) {
            byKey[key].push_back(value);
        }
    }
    const auto placeOf = [](const ReportedFigure& figure) {
        return std::ranges::find(metrics::quantities(), figure.quantity.key,
                                 &metrics::Quantity::key);
    };
    std::vector<ReportedFigure> figures;
    for (const std::string_view name : names) {
        const auto first = std::ssize(figures);
        for (const auto& [key, values] : found[name]) {
            if (const auto quantity = metrics::quantityNamed(key)) {
                figures.push_back({std::string(name), *quantity, values, metrics::median(values),
                                   std::ranges::min(values), std::ranges::max(values)});
            }
        }
        std::ranges::stable_sort(figures.begin() + first, figures.end(), {}, placeOf);
    }
    return figures;
}

void addReportedSummary(SummaryMetrics& metrics, std::span<const ReportedRun> runs) {
    if (!runs.empty()) {
        metrics.emplace(countKey, static_cast<double>(runs.size()));
    }
    for (const ReportedFigure& figure : reportedFigures(runs)) {
        if (figure.quantity.key == reported_key::launch) {
            metrics.emplace(std::string(launchKeyStart) + figure.name + ")", figure.median);
        }
    }
}

ReportedSummary reportedSummaryOf(std::span<const SessionSummary* const> sessions) {
    ReportedSummary summary;
    std::map<std::string, std::vector<double>> medians;
    for (const SessionSummary* session : sessions) {
        for (const auto& [key, value] : session->metrics) {
            if (key == countKey) {
                summary.runs += static_cast<std::size_t>(std::clamp(value, 0.0, 1e9));
            } else if (key.starts_with(launchKeyStart)) {
                const std::size_t start = launchKeyStart.size();
                medians[key.substr(start, key.size() - start - 1)].push_back(value);
            }
        }
    }
    for (const auto& [name, values] : medians) {
        summary.launchMillis[name] = metrics::median(values);
    }
    return summary;
}

ReportedSummary reportedSummaryOf(const SessionSummary& session) {
    const SessionSummary* const only = &session;
    return reportedSummaryOf(std::span(&only, 1));
}

std::string reportedText(const ReportedSummary& summary) {
    if (summary.launchMillis.size() == 1) {
        return numberText(summary.launchMillis.begin()->second) + " ms";
    }
    return summary.runs == 0 ? "" : countText(summary.runs, "timing");
}

std::string_view whyNoFrames(const Session& session) {
    if (session.video && session.video->index.frameCount() > 1 &&
        !hasUsableTimes(session.video->index)) {
        return "This session has no frame log, and its video's timestamps are too bunched to give "
               "a frame rate.";
    }
    if (session.video) {
        return session.video->index.changes
                   ? "This session has no frame log, and the picture in its video never changes."
                   : "This session has no frame log, and its video has not been analysed yet.";
    }
    return session.origin.reported.empty()
               ? "This session has screenshots and no frame log."
               : "This session has timings that another tool reported, and no frame log.";
}

} // namespace framelens::app
