#include "ui/report/export_range.h"

#include "framelens/app/bundle.h"
#include "framelens/core/text.h"
#include "ui/report/exporter.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

namespace framelens::ui {

void askToExportRange(QWidget& parent, Workbench& workbench, TimeRange range) {
    const Session& session = workbench.session().session();
    const app::BundleOptions options{.range = range, .cursor = workbench.view().cursor()};
    const auto write = [id = session.id, options, library = workbench.store()](
                           const std::filesystem::path& file, const Task& task) {
        const app::BundleReport report = app::exportBundle(*library, {&id, 1}, file, options, task);
        return QObject::tr("It has every frame and %1%2, and opens at this range.")
            .arg(toQt(countText(report.screenshots.value_or(0), "screenshot")),
                 report.videosLeftOut > 0 ? QObject::tr(" but no video file") : QString());
    };
    const QString from = toQt(clockText(range.start));
    Exporter::of(workbench).ask(
        parent, {QObject::tr("Export a bundle of %1 to %2").arg(from, toQt(clockText(range.end))),
                 QObject::tr("%1 at %2s")
                     .arg(toQt(session.annotations.labels.name),
                          QString::number(range.start / std::chrono::seconds(1))),
                 {{QObject::tr("Bundle"), toQt(app::bundleExtension.substr(1))}},
                 write});
}

} // namespace framelens::ui
