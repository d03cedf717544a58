#pragma once

#include "framelens/app/record_launches.h"

#include <QWidget>

class QProgressBar;

namespace framelens::ui {

class Recording;
class RecordingHeader;
class RowList;

/// Launches while they are being recorded: each run as it finishes.
class LaunchesPage : public QWidget {
    Q_OBJECT

public:
    LaunchesPage(Recording& recording, const app::LaunchOptions& options);

private:
    void showRuns();

    app::LaunchOptions m_options;
    std::vector<app::RecordedLaunch> m_runs;
    RecordingHeader* m_header;
    QProgressBar* m_progress;
    RowList* m_list;
};

} // namespace framelens::ui
