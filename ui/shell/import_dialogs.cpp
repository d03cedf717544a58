#include "ui/shell/import_dialogs.h"

#include "ui/state/library_state.h"
#include "ui/widgets/qt_text.h"

#include <QFileDialog>
#include <QSettings>

namespace framelens::ui {
namespace {

constexpr const char* lastFolderKey = "import/folder";

void ask(QWidget& parent, LibraryState& library, const QString& title, QFileDialog::FileMode mode,
         const std::string& format) {
    auto* dialog = new QFileDialog(&parent, title, QSettings().value(lastFolderKey).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->setLabelText(QFileDialog::Accept, QObject::tr("Import"));
    QObject::connect(dialog, &QFileDialog::filesSelected, &library,
                     [&library, format](const QStringList& files) {
                         LibraryState::Paths paths;
                         for (const QString& file : files) {
                             paths.push_back(toPath(file));
                             QSettings().setValue(lastFolderKey, QFileInfo(file).path());
                         }
                         library.importPaths(paths, format);
                     });
    dialog->open();
}

} // namespace

void askToImportFiles(QWidget& parent, LibraryState& library, const std::string& format) {
    ask(parent, library, QObject::tr("Import captures, recordings or archives"),
        QFileDialog::ExistingFiles, format);
}

void askToImportFolder(QWidget& parent, LibraryState& library) {
    ask(parent, library, QObject::tr("Import a folder"), QFileDialog::Directory, {});
}

} // namespace framelens::ui
