#include "ui/record/record_dialog.h"

#include "framelens/store/library.h"
#include "ui/record/launches_page.h"
#include "ui/record/live_page.h"
#include "ui/record/recording.h"
#include "ui/record/recording_intake.h"
#include "ui/record/setup_page.h"
#include "ui/state/workbench.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QKeyEvent>
#include <QPushButton>
#include <QScreen>

namespace framelens::ui {
namespace {

constexpr const char* dialogName = "recordDialog";
constexpr QSize usualSize{1200, 720};
constexpr QSize screenMargin{48, 64};

/// Hidden rather than deleted when it closes, since the import outlasts it.
class RecordDialog : public QDialog {
public:
    RecordDialog(QWidget& window, Workbench& workbench)
        : QDialog(&window),
          m_recording(workbench.store()->file()),
          m_intake(workbench),
          m_setup(new SetupPage) {
        setObjectName(dialogName);
        setWindowTitle(tr("Record"));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(20, 16, 20, 16);
        addPage(m_setup);
        resize(usualSize.boundedTo(screen()->availableSize() - screenMargin));

        connect(m_setup, &SetupPage::sessionRequested, this,
                &RecordDialog::start<LivePage, app::RecordOptions>);
        connect(m_setup, &SetupPage::launchesRequested, this,
                &RecordDialog::start<LaunchesPage, app::LaunchOptions>);
        connect(m_setup, &SetupPage::cancelled, this, &QDialog::reject);
        connect(&m_recording, &Recording::ended, this,
                [this, &workbench](const RecordingEnd& end) { onEnded(end, workbench.status()); });
        connect(&m_intake, &RecordingIntake::finished, this, [this](bool isStored) {
            m_closesWindow &= isStored; // Or nobody would read what went wrong.
            closeWindowIfAsked();
        });
    }

    ~RecordDialog() override { delete m_page; }

    void present() {
        if (!isVisible()) {
            m_setup->setFailure({});
            m_setup->refresh();
            m_setup->setFocus();
        }
        m_closesWindow = m_closesWindow && m_recording.isRunning();
        show();
        raise();
        activateWindow();
    }

    bool finishFirst() {
        m_closesWindow = isBusy();
        reject();
        return m_closesWindow;
    }

    /// A recording under way is stopped, and the dialog stays until it has ended.
    void reject() override {
        m_closesWhenEnded = m_recording.isRunning();
        m_closesWhenEnded ? m_recording.stop() : QDialog::reject();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (m_page && event->key() == Qt::Key_Escape) {
            m_page->setFocus(); // Out of a field. A slip of the finger must not end a recording.
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    bool isBusy() const { return m_recording.isRunning() || m_intake.isBusy(); }

    void addPage(QWidget* page) {
        layout()->addWidget(page);
        for (QPushButton* each : page->findChildren<QPushButton*>()) {
            each->setAutoDefault(false);
        }
    }

    template <typename Page, typename Options>
    void start(const Options& options) {
        if (m_recording.isRunning()) {
            return;
        }
        m_recording.start(options);
        m_page = new Page(m_recording, options);
        m_setup->hide();
        addPage(m_page);
        m_page->show();
        m_page->setFocus();
    }

    void onEnded(const RecordingEnd& end, Status& status) {
        const bool isCaptured = !end.folder.empty();
        const bool closes = std::exchange(m_closesWhenEnded, false) || isCaptured;
        if (closes) {
            hide();
        }
        delete std::exchange(m_page, nullptr);
        m_setup->show();
        m_setup->setFocus();
        if (!closes) {
            m_setup->setFailure(toQt(end.failure));
        } else if (!end.failure.empty()) {
            status.reportProblem(toQt(end.failure));
        }
        if (isCaptured) {
            m_intake.take(end);
        }
        closeWindowIfAsked();
    }

    void closeWindowIfAsked() {
        if (!isBusy() && std::exchange(m_closesWindow, false)) {
            QMetaObject::invokeMethod(parentWidget(), &QWidget::close, Qt::QueuedConnection);
        }
    }

    Recording m_recording;
    RecordingIntake m_intake;
    SetupPage* m_setup;
    QWidget* m_page = nullptr; ///< Of the recording under way.
    bool m_closesWhenEnded = false;
    bool m_closesWindow = false;
};

RecordDialog* dialogOf(const QWidget& window) {
    return dynamic_cast<RecordDialog*>(
        window.findChild<QDialog*>(dialogName, Qt::FindDirectChildrenOnly));
}

} // namespace

void showRecordDialog(QWidget& window, Workbench& workbench) {
    RecordDialog* dialog = dialogOf(window);
    (dialog ? dialog : new RecordDialog(window, workbench))->present();
}

bool finishRecordingFirst(QWidget& window) {
    RecordDialog* dialog = dialogOf(window);
    return dialog && dialog->finishFirst();
}

} // namespace framelens::ui
