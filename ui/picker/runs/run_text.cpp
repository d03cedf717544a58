#include "ui/picker/runs/run_text.h"

#include "framelens/core/text.h"
#include "ui/picker/picker_text.h"
#include "ui/widgets/qt_text.h"

#include <QObject>

namespace framelens::ui {
namespace {

/// Empty for none. It is never broken across lines.
QString counted(int count, const QString& pattern) {
    return count > 0 ? pattern.arg(count).replace(' ', QChar::Nbsp) : QString();
}

} // namespace

ReviewProgress reviewProgress(std::span<const app::RunStatistics> versions) {
    app::RunStatistics all;
    for (const app::RunStatistics& version : versions) {
        all.count += version.count;
        all.confirmed += version.confirmed;
        all.excluded += version.excluded;
        all.missing += version.missing;
    }
    const int due = all.count + all.missing;
    const bool isDone = !versions.empty() && all.confirmed == due;
    return {.text = dotted({isDone ? QObject::tr("All done") : QString(),
                            QObject::tr("%1 of %2 confirmed").arg(all.confirmed).arg(due),
                            counted(all.missing, QObject::tr("%1 missing")),
                            counted(all.excluded, QObject::tr("%1 excluded"))}),
            .isDone = isDone};
}

VersionText versionText(const app::RunStatistics& version) {
    VersionText text{.title =
                         dotted({toQt(version.version), toQt(countText(version.count, "run"))})};
    QStringList details;
    if (version.median && version.p90 && version.fastest && version.slowest) {
        text.median = QObject::tr("median %1").arg(millisText(*version.median));
        details << QObject::tr("P90 %1").arg(millisNumber(*version.p90))
                << QObject::tr("range %1–%2")
                       .arg(millisNumber(*version.fastest), millisNumber(*version.slowest));
    }
    details << counted(version.count - version.confirmed, QObject::tr("%1 only proposed"))
            << counted(version.doubtful, QObject::tr("%1 to check"))
            << counted(version.missing, QObject::tr("%1 missing"))
            << counted(version.excluded, QObject::tr("%1 excluded"));
    text.details = dotted(details);
    return text;
}

} // namespace framelens::ui
