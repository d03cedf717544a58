#pragma once

#include "framelens/app/record.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace framelens::ui {

class Banner;
class LayerCard;
class LiveCharts;
class LivePicture;
class Recording;
class RecordingHeader;

/// A session while it is being recorded.
class LivePage : public QWidget {
    Q_OBJECT

public:
    LivePage(Recording& recording, const app::RecordOptions& options);

private:
    QLayout* makeMarkerBar();
    void startMarker();
    void endMarker();
    void showScene();
    void showWarnings(const std::vector<std::string>& warnings);

    Recording& m_recording;
    app::RecordOptions m_options;
    RecordingHeader* m_header;
    Banner* m_waiting;
    Banner* m_warnings;
    LiveCharts* m_charts;
    LivePicture* m_picture;
    LayerCard* m_layers;
    QLineEdit* m_markerName;
    QPushButton* m_startMarker;
    QPushButton* m_endMarker;
    int m_markers = 0;
};

} // namespace framelens::ui
