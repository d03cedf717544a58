#include "ui/report/exporter.h"

#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

#include <algorithm>

namespace framelens::ui {
namespace {

constexpr const char* lastFolderKey = "export/folder";
constexpr int longestName = 60;

QString fileNameFor(QString text) {
    text.replace("→", "vs").replace(QRegularExpression(R"([/\\:*?"<>|~$\x00-\x1f])"), " ");
    text = text.simplified().remove(QRegularExpression(R"(^[. ]+)")).left(longestName);
    return text.isEmpty() ? "FrameLens" : text;
}

} // namespace

Exporter& Exporter::of(Workbench& workbench) {
    auto* exporter = workbench.status().findChild<Exporter*>();
    return exporter ? *exporter : *new Exporter(workbench);
}

Exporter::Exporter(Workbench& workbench) : QObject(&workbench.status()), m_workbench(workbench) {
    workbench.status().watchProgress(m_jobs);
}

void Exporter::ask(QWidget& parent, const Export& what) {
    QStringList filters;
    for (const FileKind& kind : what.kinds) {
        filters << QString("%1 (*.%2)").arg(kind.name, kind.suffix);
    }
    auto* dialog =
        new QFileDialog(parent.window(), what.title, QSettings().value(lastFolderKey).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(fileNameFor(what.suggestedName) + '.' + what.kinds.first().suffix);
    const auto chosenSuffix = [dialog, filters, kinds = what.kinds] {
        return kinds.value(filters.indexOf(dialog->selectedNameFilter()), kinds.first()).suffix;
    };
    dialog->setDefaultSuffix(chosenSuffix());
    connect(dialog, &QFileDialog::filterSelected, this,
            [dialog, chosenSuffix] { dialog->setDefaultSuffix(chosenSuffix()); });
    connect(dialog, &QFileDialog::fileSelected, this, [this, what, chosenSuffix](QString file) {
        QSettings().setValue(lastFolderKey, QFileInfo(file).path());
        // The dialog takes the ".2" of "Shop 1.2" for a suffix, so it neither adds one nor asks.
        if (std::ranges::none_of(what.kinds, [&](const FileKind& kind) {
                return file.endsWith('.' + kind.suffix, Qt::CaseInsensitive);
            })) {
            file += '.' + chosenSuffix();
            if (QFileInfo::exists(file)) {
                m_workbench.status().reportProblem(
                    tr("%1 is there already. Choose it by its whole name to replace it.")
                        .arg(file));
                return;
            }
        }
        write(file, what);
    });
    dialog->open();
}

void Exporter::write(const QString& file, const Export& what) {
    const auto begin = [this, file, work = what.write] {
        m_jobs.submit([work, path = toPath(file)](const Task& task) { return work(path, task); },
                      [this, file](const QString& remark) {
                          m_workbench.status().notify(
                              tr("Saved %1. %2").arg(file, remark).trimmed());
                      },
                      {}, tr("Writing %1").arg(QFileInfo(file).fileName()));
    };
    SessionState& session = m_workbench.session();
    session.flushEdits();
    if (session.isSaving()) {
        connect(&session, &SessionState::allSaved, this, begin, Qt::SingleShotConnection);
    } else {
        begin();
    }
}

} // namespace framelens::ui
