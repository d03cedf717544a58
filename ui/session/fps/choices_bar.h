#pragma once

#include <QWidget>

class QComboBox;

namespace framelens::ui {

class RateChoice;
class SessionState;
class Workbench;

/// How the frames are measured: the stream, when there are several, the profile, the refresh
/// rate and the target FPS.
class ChoicesBar : public QWidget {
    Q_OBJECT

public:
    explicit ChoicesBar(Workbench& workbench);

protected:
    void moveEvent(QMoveEvent* event) override;

private:
    void showChoices();
    void showStreams();
    void chooseStream(int index);
    void chooseProfile(int index);

    SessionState& m_state;
    QComboBox* m_stream;
    QComboBox* m_profile;
    RateChoice* m_refresh;
    RateChoice* m_target;
};

} // namespace framelens::ui
