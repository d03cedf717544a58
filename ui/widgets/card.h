#pragma once

#include <QFrame>

class QHBoxLayout;
class QVBoxLayout;

namespace framelens::ui {

/// A rounded surface with a column of content.
class Card : public QFrame {
    Q_OBJECT

public:
    Card();

    QVBoxLayout* body() const { return m_body; }

    /// Appends a row with a heading; what is added to the row goes to its right end.
    QHBoxLayout* addTitle(const QString& title);

    /// Lets the mouse and the keyboard activate the card.
    void setClickable();

Q_SIGNALS:
    void clicked();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QVBoxLayout* m_body;
    bool m_clickable = false;
};

} // namespace framelens::ui
