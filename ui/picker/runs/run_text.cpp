#include "ui/picker/runs/run_text.h"

#include "framelens/core/text.h"
#include "ui/picker/picker_text.h"
#include "ui/picker/runs/short_names.h"
#include "ui/widgets/qt_text.h"

#include <QObject>

#include <cmath>

namespace framelens::ui {
namespace {

/// Empty for none. It is never broken across lines.
QString counted(int count, const QString& pattern) {
    return count > 0 ? pattern.arg(count).replace(' ', QChar::Nbsp) : QString();
}

/// A spreadsheet must take a name neither for several cells nor for a formula.
QString cell(std::string_view text) {
    const QString line = toQt(text).simplified();
    return !line.isEmpty() && QStringView(u"=+-@\"").contains(line.front()) ? '\'' + line : line;
}

/// "#2"; empty for a recording's first run.
QString repeatOf(const app::Run& run) {
    const std::string_view name = run.scene ? run.scene->name : std::string_view();
    return toQt(name.substr(baseNameOf(name).size())).trimmed();
}

} // namespace

QString runTitle(const app::Run& run) {
    return dotted({toQt(run.version), toQt(run.sessionName), repeatOf(run)});
}

QStringList shortRunTitles(std::span<const app::Run> runs) {
    QStringList versions;
    QStringList names;
    for (const app::Run& run : runs) {
        versions << toQt(run.version);
        names << toQt(run.sessionName);
    }
    versions = shortNames(versions);
    names = shortNames(names);
    QStringList titles;
    for (const app::Run& run : runs) {
        titles << dotted({versions.takeFirst(), names.takeFirst(), repeatOf(run)});
    }
    return titles;
}

QString runsTable(std::span<const app::Run> runs) {
    QString table = "Version\tRecording\tScene\tResponse time (ms)\tStatus\n";
    for (const app::Run& run : runs) {
        const Scene* scene = run.scene ? &*run.scene : nullptr;
        // Left empty, an excluded run stays out of the spreadsheet's figures too.
        const bool hasTime = scene && scene->status != SceneStatus::Excluded;
        const QStringList cells{
            cell(run.version), cell(run.sessionName), scene ? cell(scene->name) : QString(),
            hasTime ? QString::number(std::llround(toMillis(scene->responseTime()))) : QString(),
            scene ? statusText(*scene).text.simplified() : QObject::tr("Missing")};
        table += cells.join('\t') + '\n';
    }
    return table;
}

ReviewProgress reviewProgress(std::span<const app::RunStatistics> versions) {
    app::RunStatistics all;
    for (const app::RunStatistics& version : versions) {
        all.count += version.count;
        all.confirmed += version.confirmed;
        all.excluded += version.excluded;
        all.missing += version.missing;
        all.doubtful += version.doubtful;
    }
    const int due = all.count + all.doubtful + all.missing;
    const bool isDone = !versions.empty() && all.confirmed == due;
    return {.text = dotted({isDone ? QObject::tr("All done") : QString(),
                            QObject::tr("%1 of %2 confirmed").arg(all.confirmed).arg(due),
                            counted(all.doubtful, QObject::tr("%1 to check")),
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
