#include "src/cli/output/reported_output.h"

#include "framelens/app/version_order.h"
#include "framelens/core/text.h"
#include "framelens/report/reported.h"
#include "src/cli/output/printable.h"
#include "src/cli/output/table.h"

#include <algorithm>

namespace framelens::cli {

std::string reportedRunsText(std::string_view title, std::span<const ReportedRun> runs) {
    const std::vector figures = app::reportedFigures(runs);
    const report::Table worded = report::reportedTable(figures);
    std::vector<Table::Column> columns;
    columns.reserve(worded.columns.size() + 1);
    for (const report::Column& column : worded.columns) {
        columns.push_back(
            {column.title, column.align == report::Align::Right ? Table::Right : Table::Left});
    }
    columns.push_back({"Key"});
    Table table(std::move(columns));
    for (std::size_t i = 0; i < figures.size(); ++i) {
        std::vector<std::string> cells(worded.rows[i].size());
        std::ranges::transform(worded.rows[i], cells.begin(), &report::Cell::text);
        cells.push_back(figures[i].quantity.key);
        table.addRow(std::move(cells));
    }
    return table.empty() ? "" : "\n" + printable(std::string(title)) + "\n" + table.text("  ");
}

std::vector<ReportedBatch> reportedBatches(const store::Library& library,
                                           std::span<const SessionSummary> sessions,
                                           const std::optional<std::string>& only) {
    std::vector<ReportedBatch> batches;
    for (const SessionSummary& session : sessions) {
        if (app::reportedSummaryOf(session).runs == 0) {
            continue;
        }
        const Labels labels{.app = session.labels.app,
                            .version = session.labels.version,
                            .device = session.labels.device,
                            .scenario = session.labels.scenario};
        auto batch = std::ranges::find(batches, labels, &ReportedBatch::labels);
        if (batch == batches.end()) {
            batch = batches.insert(batches.end(), {labels, {}});
        }
        std::ranges::copy_if(library.load(session.id).origin.reported,
                             std::back_inserter(batch->runs),
                             [&](const ReportedRun& run) { return !only || run.name == *only; });
    }
    std::erase_if(batches, [](const ReportedBatch& batch) { return batch.runs.empty(); });
    const app::VersionOrder order(sessions);
    std::ranges::stable_sort(batches, {}, [&](const ReportedBatch& batch) {
        return std::pair(asciiLower(batch.labels.app), order.placeOf(batch.labels));
    });
    return batches;
}

std::string reportedBatchText(const ReportedBatch& batch) {
    std::string title = "Reported timings";
    for (const auto field : {&Labels::app, &Labels::version, &Labels::device, &Labels::scenario}) {
        addToList(title, batch.labels.*field);
    }
    return reportedRunsText(title, batch.runs);
}

Json reportedBatchJson(const ReportedBatch& batch) {
    return Json::object({{"app", batch.labels.app},
                         {"version", batch.labels.version},
                         {"device", batch.labels.device},
                         {"scenario", batch.labels.scenario},
                         {"figures", report::reportedJson(batch.runs)}});
}

} // namespace framelens::cli
