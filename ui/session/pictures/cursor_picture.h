#pragma once

#include "ui/session/pictures/session_player.h"
#include "ui/state/picture_loader.h"

#include <QWidget>

namespace framelens::ui {

class SessionState;

/// The large picture nearest the cursor. The one before stays up until the next has loaded, and
/// a click rotates it.
class CursorPicture : public QWidget {
    Q_OBJECT

public:
    explicit CursorPicture(Workbench& workbench);

    /// The picture's proportions, as turned.
    QSizeF shape() const;

    /// How far from the cursor the picture on show was taken.
    QString description() const;

    /// It pauses when this is hidden.
    SessionPlayer& player() { return m_player; }

Q_SIGNALS:
    /// shape() or description() may have changed.
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showSession();
    void followCursor();
    void takePicture(int number);

    SessionState& m_state;
    PictureLoader m_loader;
    SessionPlayer m_player{m_state, m_loader};
    std::optional<int> m_number;
    QImage m_picture;
    QString m_failure;
};

} // namespace framelens::ui
