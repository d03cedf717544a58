#pragma once

#include "ui/session/fps/session_player.h"
#include "ui/state/picture_loader.h"

#include <QWidget>

namespace framelens::ui {

class CursorReadout;
class SessionState;

/// The large picture nearest the cursor. The one before stays up until the next has loaded, and
/// a click rotates it.
class CursorPicture : public QWidget {
    Q_OBJECT

public:
    explicit CursorPicture(Workbench& workbench);

    /// The height that shows the picture as large as `room` allows, and the readout whole.
    int heightIn(QSizeF room) const;

    void toggleReadout();

    /// How far from the cursor the picture on show was taken.
    QString description() const;

    /// It pauses when this is hidden.
    SessionPlayer& player() { return m_player; }

Q_SIGNALS:
    /// heightIn() or description() may have changed.
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// The picture's proportions, as turned.
    QSizeF shape() const;
    void showSession();
    void followCursor();
    void takePicture(int number);

    SessionState& m_state;
    PictureLoader m_loader;
    SessionPlayer m_player{m_state, m_loader};
    CursorReadout* m_readout;
    std::optional<int> m_number;
    QImage m_picture;
    QString m_failure;
};

} // namespace framelens::ui
