#include "ui/record/target_picker.h"

#include "ui/record/row_list.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QShortcut>

#include <algorithm>

namespace framelens::ui {
namespace {

constexpr const char* serialKey = "record/serial";
constexpr const char* packageKey = "record/package";

/// The one used before, else the only one that can be used, else the first if none can; else -1.
int likeliestDevice(const std::vector<app::RecordableDevice>& devices, const std::string& before) {
    auto found = std::ranges::find(devices, before, &app::RecordableDevice::serial);
    if (found == devices.end()) {
        const auto isUsable = [](const app::RecordableDevice& device) { return !device.problem; };
        const auto usable = std::ranges::count_if(devices, isUsable);
        if (usable > 1 || devices.empty()) {
            return -1;
        }
        found = usable == 1 ? std::ranges::find_if(devices, isUsable) : devices.begin();
    }
    return static_cast<int>(found - devices.begin());
}

} // namespace

TargetPicker::TargetPicker()
    : m_deviceBox(new QComboBox),
      m_problem(new Banner(Banner::Kind::Warning)),
      m_search(new QLineEdit),
      m_appList(new RowList(tr("Apps"))) {
    m_deviceBox->setAccessibleName(tr("Device to record"));
    m_deviceBox->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_problem->setObjectName("deviceProblem");
    m_problem->hide();
    m_search->setAccessibleName(tr("Search apps"));
    m_search->setPlaceholderText(tr("Search apps"));
    m_search->installEventFilter(this);
    setFocusProxy(m_search);
    QPushButton* again = button(tr("Refresh"));
    again->setAccessibleName(tr("Refresh devices and apps"));
    again->setToolTip(tr("Look for devices and apps again (F5)"));

    auto* deviceRow = new QHBoxLayout;
    deviceRow->addWidget(m_deviceBox, 1);
    deviceRow->addWidget(again);
    body()->setSpacing(theme::grid);
    body()->addWidget(heading(tr("Device")));
    body()->addLayout(deviceRow);
    body()->addWidget(m_problem);
    body()->addSpacing(theme::grid / 2);
    body()->addWidget(heading(tr("App")));
    body()->addWidget(m_search);
    body()->addWidget(m_appList, 1);

    connect(again, &QPushButton::clicked, this, &TargetPicker::refresh);
    connect(new QShortcut(Qt::Key_F5, this), &QShortcut::activated, this, &TargetPicker::refresh);
    connect(m_deviceBox, &QComboBox::activated, this, &TargetPicker::readApps);
    connect(m_search, &QLineEdit::textChanged, this, &TargetPicker::showApps);
    connect(m_appList, &QListWidget::currentRowChanged, this, &TargetPicker::changed);
}

void TargetPicker::refresh() {
    m_deviceBox->setPlaceholderText(tr("Looking for devices…"));
    forgetApps(tr("Looking for devices…"));
    m_jobs.submit(
        [](const Task& task) { return app::recordableDevices(task); },
        [this](std::vector<app::RecordableDevice> found) { showDevices(std::move(found)); },
        [this](const QString& message) {
            showDevices({});
            showProblem(message);
        });
}

void TargetPicker::remember() const {
    QSettings settings;
    settings.setValue(serialKey, toQt(serial()));
    settings.setValue(packageKey, toQt(package()));
}

std::string TargetPicker::serial() const {
    const int index = m_deviceBox->currentIndex();
    return index < 0 ? std::string() : m_devices.at(index).serial;
}

std::string TargetPicker::package() const {
    return m_appList->currentTitle().toStdString();
}

bool TargetPicker::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    return (key == Qt::Key_Up || key == Qt::Key_Down) &&
           QCoreApplication::sendEvent(m_appList, event);
}

void TargetPicker::showDevices(std::vector<app::RecordableDevice> devices) {
    const std::string before =
        serial().empty() ? QSettings().value(serialKey).toString().toStdString() : serial();
    m_deviceBox->clear();
    m_devices = std::move(devices);
    for (const app::RecordableDevice& device : m_devices) {
        m_deviceBox->addItem(dotted({toQt(device.model), toQt(device.serial),
                                     device.problem ? tr("not ready") : QString()}));
    }
    m_deviceBox->setPlaceholderText(m_devices.empty() ? tr("No device") : tr("Choose a device"));
    m_deviceBox->setCurrentIndex(likeliestDevice(m_devices, before));
    readApps();
}

void TargetPicker::readApps() {
    forgetApps(tr("The device’s apps will be listed here."));
    const int index = m_deviceBox->currentIndex();
    if (index < 0) {
        showProblem(
            tr("%1 devices are connected. Choose the one to record.").arg(m_devices.size()));
        return;
    }
    const app::RecordableDevice& device = m_devices.at(index);
    showProblem(device.problem ? toQt(device.problem->text()) : QString());
    if (device.problem) {
        return;
    }
    m_appList->setEmptyText(tr("Reading the apps…"));
    m_jobs.submit(
        [serial = device.serial](const Task& task) { return app::installedApps(serial, task); },
        [this](app::InstalledApps apps) {
            m_apps = std::move(apps);
            m_appList->setEmptyText(tr("No app matches."));
            showApps();
            if (!m_appList->setCurrentTitle(toQt(m_apps.inFront))) {
                m_appList->setCurrentTitle(QSettings().value(packageKey).toString());
            }
        },
        [this](const QString& message) {
            forgetApps(tr("The apps could not be read."));
            showProblem(message);
        });
}

void TargetPicker::forgetApps(const QString& why) {
    m_jobs.cancelAll();
    m_apps = {};
    m_appList->setEmptyText(why);
    showApps();
}

void TargetPicker::showApps() {
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    std::vector<RowList::Row> rows;
    for (const std::string& package : m_apps.packages) {
        const QString name = toQt(package);
        const auto isInName = [&](const QString& word) {
            return name.contains(word, Qt::CaseInsensitive);
        };
        if (!std::ranges::all_of(words, isInName)) {
            continue;
        }
        if (package == m_apps.inFront) {
            rows.insert(rows.begin(), {name, {}, tr("In front"), &theme::Colors::accent});
        } else {
            rows.push_back({name});
        }
    }
    m_appList->setRows(std::move(rows));
    if (!words.isEmpty() && m_appList->currentRow() < 0) {
        m_appList->setCurrentRow(0);
    }
    Q_EMIT changed();
}

void TargetPicker::showProblem(const QString& text) {
    m_problem->setText(text);
    m_problem->setVisible(!text.isEmpty());
}

} // namespace framelens::ui
