#pragma once

#include "ui/widgets/label.h"

class QPushButton;

namespace framelens::ui {

class Recording;

/// The top of a recording under way: its state, how far it has come, what it is of, and Stop.
class RecordingHeader : public QWidget {
public:
    explicit RecordingHeader(Recording& recording);

    /// Once the recording is stopping, the state says so instead.
    void setState(const QString& state, Tone tone, const QString& progress);
    void setSubject(const QString& text);

private:
    Recording& m_recording;
    Label* m_state;
    Label* m_progress;
    Label* m_subject;
    QPushButton* m_stop;
};

} // namespace framelens::ui
