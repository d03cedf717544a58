#include "ui/report/export_dialogs.h"

#include "framelens/app/bundle.h"
#include "framelens/app/compare_text.h"
#include "framelens/app/score.h"
#include "framelens/core/files.h"
#include "framelens/core/text.h"
#include "framelens/report/report.h"
#include "ui/report/exporter.h"
#include "ui/report/pdf.h"
#include "ui/state/workbench.h"
#include "ui/widgets/chart_export.h"
#include "ui/widgets/qt_text.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace framelens::ui {
namespace {

namespace fs = std::filesystem;

QString tr(const char* text) {
    return QObject::tr(text);
}

QList<FileKind> reportKinds() {
    return {{tr("Web page"), "html"},
            {tr("PDF"), "pdf"},
            {tr("Spreadsheet"), "csv"},
            {tr("JSON"), "json"},
            {tr("Markdown"), "md"}};
}

QString nameOf(Workbench& workbench, const std::vector<SessionId>& ids) {
    const SessionSummary* only = ids.size() == 1 ? workbench.library().find(ids[0]) : nullptr;
    if (!only) {
        return toQt(countText(ids.size(), "session"));
    }
    const Labels& labels = only->labels;
    return toQt(labels.app.empty() ? labels.name : labels.app + " " + labels.version).trimmed();
}

void copyChart(QWidget& chart, Workbench& workbench) {
    QGuiApplication::clipboard()->setImage(chartPicture(chart));
    workbench.status().notify(tr("Copied “%1” as a picture.").arg(chartName(chart)));
}

void askToSaveChart(QWidget& chart, Workbench& workbench) {
    const auto write = [picture = chartPicture(chart),
                        library = workbench.store()](const fs::path& file, const Task&) {
        if (library->owns(file)) {
            throw Error({.file = file,
                         .cause = "The picture would replace the library.",
                         .remedy = "Choose another name."});
        }
        QBuffer png;
        picture.save(&png, "PNG");
        replaceFile(file, {png.data().begin(), png.data().end()});
        return QString();
    };
    Exporter::of(workbench).ask(
        chart, {tr("Save the chart"), chartName(chart), {{tr("Picture"), "png"}}, write});
}

void addChartMenu(QMenu& parent, const QString& title, QWidget& window,
                  const std::function<void(QWidget*)>& action) {
    QMenu* menu = parent.addMenu(title);
    QObject::connect(&parent, &QMenu::aboutToShow, menu, [menu, &window, action] {
        menu->clear();
        for (QWidget* chart : chartsIn(window)) {
            menu->addAction(chartName(*chart).replace('&', "&&"), chart,
                            [chart, action] { action(chart); });
        }
        menu->setEnabled(!menu->isEmpty());
    });
}

} // namespace

void askToExportReport(QWidget& parent, Workbench& workbench,
                       std::vector<app::Comparison> comparisons) {
    if (comparisons.empty()) {
        return;
    }
    const QString name = toQt(app::comparisonTitle(comparisons));
    const auto write = [comparisons = std::move(comparisons),
                        library = workbench.store()](const fs::path& file, const Task& task) {
        report::writeReport(comparisons, {file, renderPdf, library}, task);
        return QString();
    };
    Exporter::of(workbench).ask(
        parent, {tr("Export a report of the comparison"), name, reportKinds(), write});
}

void askToExportReport(QWidget& parent, Workbench& workbench, std::vector<SessionId> sessions) {
    const QString name = nameOf(workbench, sessions);
    const auto write = [ids = std::move(sessions),
                        library = workbench.store()](const fs::path& file, const Task& task) {
        app::Side side = app::storedSide(library, ids);
        const auto population = app::prepareLoads({&side, 1}, library.get(), {}, task.part(0, 0.4));
        report::writeReport(side, {file, renderPdf, library, {}, population}, task.part(0.4, 1));
        return QString();
    };
    Exporter::of(workbench).ask(
        parent, {tr("Export a report of %1").arg(name), name, reportKinds(), write});
}

void askToExportBundle(QWidget& parent, Workbench& workbench, std::vector<SessionId> sessions,
                       bool withVideos) {
    const QString name = nameOf(workbench, sessions);
    const auto write = [ids = std::move(sessions), withVideos,
                        library = workbench.store()](const fs::path& file, const Task& task) {
        const std::size_t leftOut =
            app::exportBundle(*library, ids, file, {.videos = withVideos}, task).videosLeftOut;
        return leftOut == 0 ? QString()
                            : tr("It has the timings of %1, but no video file.")
                                  .arg(toQt(countText(leftOut, "recording")));
    };
    Exporter::of(workbench).ask(parent, {tr("Export a bundle of %1").arg(name),
                                         name,
                                         {{tr("Bundle"), toQt(app::bundleExtension.substr(1))}},
                                         write});
}

void addChartMenus(QMenu& menu, QWidget& window, Workbench& workbench) {
    const auto copy = [&workbench](QWidget* chart) { copyChart(*chart, workbench); };
    const auto save = [&workbench](QWidget* chart) { askToSaveChart(*chart, workbench); };
    addChartMenu(menu, tr("Copy a chart"), window, copy);
    addChartMenu(menu, tr("Save a chart as PNG"), window, save);
    const ChartRequests& requests = ChartRequests::of(window);
    QObject::connect(&requests, &ChartRequests::copyRequested, &window, copy);
    QObject::connect(&requests, &ChartRequests::saveRequested, &window, save);
}

} // namespace framelens::ui
