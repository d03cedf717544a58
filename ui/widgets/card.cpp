#include "ui/widgets/card.h"

#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QMouseEvent>

namespace framelens::ui {

Card::Card() : m_body(new QVBoxLayout(this)) {
    setProperty("card", true);
    m_body->setContentsMargins(14, 10, 14, 10);
    m_body->setSpacing(theme::grid / 2);
}

QHBoxLayout* Card::addTitle(const QString& title) {
    auto* row = new QHBoxLayout;
    row->setSpacing(theme::grid);
    row->addWidget(heading(title));
    row->addStretch();
    m_body->addLayout(row);
    setAccessibleName(title);
    return row;
}

void Card::setClickable() {
    m_clickable = true;
    setStyleProperty(this, "clickable", true);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
}

void Card::mousePressEvent(QMouseEvent* event) {
    event->setAccepted(m_clickable);
}

void Card::mouseReleaseEvent(QMouseEvent* event) {
    if (m_clickable && event->button() == Qt::LeftButton && rect().contains(event->pos())) {
        Q_EMIT clicked();
    }
}

void Card::keyPressEvent(QKeyEvent* event) {
    if (m_clickable && (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return)) {
        Q_EMIT clicked();
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace framelens::ui
