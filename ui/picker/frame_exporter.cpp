#include "ui/picker/frame_exporter.h"

#include "framelens/app/frames.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace framelens::ui {

FrameExporter::FrameExporter(Workbench& workbench, QWidget& parent)
    : QObject(&parent), m_workbench(workbench), m_parent(parent) {
    workbench.status().watchFailures(m_jobs);
}

void FrameExporter::askToSave() {
    const auto video = m_workbench.session().session().video;
    const FrameNumber frame = m_workbench.view().frame();
    auto* dialog = new QFileDialog(m_parent.window(), tr("Save frame %1").arg(frame));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("png");
    dialog->selectFile(pathText(video->path.stem()) + QString("-%1.png").arg(frame));
    connect(dialog, &QFileDialog::fileSelected, this, [this, video, frame](const QString& file) {
        m_jobs.submit([video, frame, path = toPath(file)](
                          const Task& task) { app::saveFrame(video, frame, path, task); },
                      [this, file] { m_workbench.status().notify(tr("Saved %1.").arg(file)); });
    });
    dialog->open();
}

void FrameExporter::copyMd5() {
    const FrameNumber frame = m_workbench.view().frame();
    m_jobs.submit([video = m_workbench.session().session().video,
                   frame](const Task& task) { return toQt(app::frameMd5(video, frame, task)); },
                  [this, frame](const QString& digest) {
                      QGuiApplication::clipboard()->setText(digest);
                      m_workbench.status().notify(
                          tr("Copied the MD5 of frame %1: %2").arg(frame).arg(digest));
                  });
}

} // namespace framelens::ui
