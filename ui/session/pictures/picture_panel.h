#pragma once

#include <QWidget>

namespace framelens::ui {

class CursorPicture;
class CursorReadout;
class Label;
class SessionState;
class Workbench;

/// The large picture with its caption and controls, and the readout beside or under it. Each part
/// is there only if the session has something for it.
class PicturePanel : public QWidget {
    Q_OBJECT

public:
    explicit PicturePanel(Workbench& workbench);

    CursorPicture& picture() { return *m_picture; }
    CursorReadout& readout() { return *m_readout; }

    /// Takes that width, and the height of its parts with the picture no taller than `tallest`.
    /// It hides if it has none.
    void fit(int width, int tallest);
    /// The most that the parts under the picture take.
    int controlsHeight() const;

Q_SIGNALS:
    /// It needs to be fitted again.
    void changed();

private:
    SessionState& m_state;
    CursorPicture* m_picture;
    CursorReadout* m_readout;
    Label* m_description;
    QWidget* m_controls;
};

} // namespace framelens::ui
