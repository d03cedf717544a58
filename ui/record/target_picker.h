#pragma once

#include "framelens/app/record.h"
#include "ui/state/job_queue.h"
#include "ui/widgets/card.h"

class QComboBox;
class QLineEdit;

namespace framelens::ui {

class Banner;
class RowList;

/// Chooses the device and the app, and says what stands in the way.
class TargetPicker : public Card {
    Q_OBJECT

public:
    TargetPicker();

    /// Asks adb again.
    void refresh();
    void remember() const;

    std::string serial() const;
    /// Empty until an app of a usable device is chosen.
    std::string package() const;

Q_SIGNALS:
    void changed();

protected:
    /// Up and Down in the search field move through the list.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showDevices(std::vector<app::RecordableDevice> devices);
    void readApps();
    void forgetApps(const QString& why);
    void showApps();
    void showProblem(const QString& text);

    QComboBox* m_deviceBox;
    Banner* m_problem;
    QLineEdit* m_search;
    RowList* m_appList;
    std::vector<app::RecordableDevice> m_devices;
    app::InstalledApps m_apps;
    JobQueue m_jobs{JobQueue::Policy::Supersede};
};

} // namespace framelens::ui
