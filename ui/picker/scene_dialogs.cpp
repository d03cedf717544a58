#include "ui/picker/scene_dialogs.h"

#include "framelens/app/scene_file.h"
#include "framelens/app/scenes.h"
#include "framelens/core/error.h"
#include "ui/picker/picker.h"
#include "ui/picker/runs/run_sheet.h"
#include "ui/report/exporter.h"
#include "ui/widgets/qt_text.h"

#include <QFileDialog>
#include <QInputDialog>

namespace framelens::ui {
namespace {

void applyCaptureRate(Picker& picker, const QString& typed) {
    Status& status = picker.workbench.status();
    bool isNumber = false;
    const double hz = QString(typed).replace(',', '.').toDouble(&isNumber);
    if (!isNumber && !typed.isEmpty()) {
        status.reportProblem(
            QObject::tr("“%1” is not a capture rate. Type a number such as 240.").arg(typed));
        return;
    }
    try {
        picker.workbench.session().edit(QObject::tr("Set capture rate"), [&](Annotations& edited) {
            app::setCaptureRate(edited, *picker.index(),
                                isNumber ? std::optional(hz) : std::nullopt);
        });
    } catch (const Error& error) {
        status.reportProblem(toQt(error.what()));
    }
}

/// Opens a dialog whose answer is meant for the open session alone.
void openForSession(QDialog* dialog, Picker& picker) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(&picker.workbench.session(), &SessionState::sessionChanged, dialog,
                     &QDialog::reject);
    dialog->open();
}

} // namespace

void askForCaptureRate(QWidget& parent, Picker& picker) {
    const std::optional<double> tag = picker.index()->captureHz;
    const std::optional<double> set = picker.workbench.session().annotations().captureHz;
    auto* dialog = new QInputDialog(&parent);
    dialog->setObjectName("captureRate");
    dialog->setWindowTitle(QObject::tr("Slow-motion capture rate"));
    dialog->setLabelText(
        QObject::tr("How many frames did the camera film in a real second?") + '\n' +
        (tag ? QObject::tr("The file's tag says %1. Leave this empty to follow it.").arg(*tag)
             : QObject::tr("The file has no tag. Leave this empty if it plays in real time.")));
    dialog->setTextValue(set ? QString::number(*set) : QString());
    QObject::connect(dialog, &QInputDialog::textValueSelected, &picker.editor,
                     [&picker](const QString& text) { applyCaptureRate(picker, text.trimmed()); });
    openForSession(dialog, picker);
}

void askForEndImage(QWidget& parent, Picker& picker) {
    auto* dialog = new QFileDialog(&parent, QObject::tr("Choose the picture that scenes end in"),
                                   {}, QObject::tr("Pictures (*.png *.jpg *.jpeg *.webp)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &picker.editor,
                     [&picker](const QString& file) {
                         const std::string name(baseNameOf(toPath(file).stem().string()));
                         picker.workbench.finder().findEndingIn(toPath(file), name);
                         picker.review.expect(name);
                     });
    openForSession(dialog, picker);
}

void askToSaveSceneFile(QWidget& parent, Picker& picker) {
    Workbench& workbench = picker.workbench;
    const app::SceneReference scene{workbench.session().session().id,
                                    picker.editor.selected()->name};
    const auto write = [library = workbench.store(), scene](const std::filesystem::path& file,
                                                            const Task& task) {
        app::saveSceneFile(*library, scene, file, task);
        return QObject::tr("Give scenes, compare or check the option --like \"%1:%2\".")
            .arg(pathText(file.filename()), toQt(scene.name));
    };
    Exporter::of(workbench).ask(parent,
                                {.title = QObject::tr("Save this scene for the command line"),
                                 .suggestedName = toQt(baseNameOf(scene.name)),
                                 .kinds = {{QObject::tr("FrameLens bundle"), "framelens"}},
                                 .write = write});
}

void showRunSheet(QWidget& parent, Picker& picker) {
    openForSession(new RunSheet(picker, parent), picker);
}

} // namespace framelens::ui
