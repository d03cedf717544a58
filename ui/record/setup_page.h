#pragma once

#include "framelens/app/record_launches.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace framelens::ui {

class Banner;
class TargetPicker;

/// What to record, and how. It remembers the choices of the last recording.
class SetupPage : public QWidget {
    Q_OBJECT

public:
    SetupPage();

    /// Looks for devices and apps again.
    void refresh();
    /// Why the last recording gave nothing; empty takes the message away.
    void setFailure(const QString& message);

Q_SIGNALS:
    /// The targets have no folder yet.
    void sessionRequested(const framelens::app::RecordOptions& options);
    void launchesRequested(const framelens::app::LaunchOptions& options);
    void cancelled();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeOptions();
    QWidget* makeSessionForm();
    QWidget* makeLaunchForm();
    QWidget* makeLabels();
    /// Sets a control's property as it was at the last recording, and keeps it at the next.
    void remembered(QWidget* control, const char* property, const QString& key);
    void start();

    TargetPicker* m_target;
    Banner* m_failure;
    QPushButton* m_start;
    QPushButton* m_launchMode = nullptr;
    QLineEdit* m_length = nullptr;
    QComboBox* m_frames = nullptr;
    QComboBox* m_pictures = nullptr;
    QSpinBox* m_count = nullptr;
    QComboBox* m_kind = nullptr;
    QSpinBox* m_watch = nullptr;
    QCheckBox* m_layouts = nullptr;
    QLineEdit* m_tags = nullptr;
    std::vector<std::pair<std::string Labels::*, QLineEdit*>> m_labels;
    std::vector<std::function<void()>> m_savers;
};

} // namespace framelens::ui
