#pragma once

#include <QWidget>

namespace framelens::ui {

class EntryField;
class SessionPlayer;
class SessionState;
class Workbench;

/// The row under a CursorPicture: play, the speed and, for a video, where it starts.
class PictureControls : public QWidget {
    Q_OBJECT

public:
    PictureControls(Workbench& workbench, SessionPlayer& player);

private:
    QWidget* makeOffsetPart(Workbench& workbench, SessionPlayer& player);
    void showOffset();
    void setOffset(const QString& seconds);

    SessionState& m_state;
    EntryField* m_offset;
    QWidget* m_offsetPart;
};

} // namespace framelens::ui
