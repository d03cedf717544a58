#pragma once

#include "ui/picker/scene_draft.h"

#include <QWidget>

class QPushButton;

namespace framelens::ui {

class FramePanel;
struct Picker;

/// The start, current and end frames, with the buttons that mark the current one.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(Picker& picker);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct MarkedFrame {
        FramePanel* panel = nullptr;
        QPushButton* button = nullptr;
    };

    MarkedFrame addMarkedFrame(Mark mark);
    void refresh();
    void arrange();
    void sizeFrames();

    Picker& m_picker;
    FramePanel* m_current;
    QWidget* m_areas;
    MarkedFrame m_start;
    MarkedFrame m_end;
};

} // namespace framelens::ui
