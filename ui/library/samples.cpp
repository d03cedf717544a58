#include "ui/library/samples.h"

#include "framelens/core/error.h"
#include "ui/state/library_state.h"
#include "ui/widgets/qt_text.h"

#include <QDirIterator>
#include <QSaveFile>
#include <QStandardPaths>

namespace framelens::ui {
namespace {

void copyOut(const QString& resource, const QString& target) {
    QFile from(resource);
    QSaveFile to(target);
    const bool copied = QDir().mkpath(QFileInfo(target).path()) && from.open(QIODevice::ReadOnly) &&
                        to.open(QIODevice::WriteOnly) && to.write(from.readAll()) >= 0 &&
                        to.commit();
    if (!copied) {
        throw Error({.file = toPath(target),
                     .cause = "The sample could not be written.",
                     .remedy = "Check that the disk has room and that you may write there."});
    }
}

LibraryState::Paths unpackSamples() {
    const QDir inside(":/samples");
    // A folder for each version of the program, so that no older sample's files mix in.
    const QDir outside(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                       "/framelens/samples-" FRAMELENS_VERSION);
    for (QDirIterator files(inside.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        copyOut(file, outside.filePath(inside.relativeFilePath(file)));
    }
    LibraryState::Paths folders;
    for (const QString& name : inside.entryList(QDir::Dirs, QDir::Name)) {
        folders.push_back(toPath(outside.filePath(name)));
    }
    return folders;
}

} // namespace

void importSamples(LibraryState& library) {
    library.importFrom(QObject::tr("Opening the samples"), unpackSamples);
}

} // namespace framelens::ui
