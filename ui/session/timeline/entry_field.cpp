#include "ui/session/timeline/entry_field.h"

#include <QKeyEvent>

#include <cmath>
#include <utility>

namespace framelens::ui {
namespace {

bool endsEntry(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter ||
           event.key() == Qt::Key_Escape;
}

} // namespace

EntryField::EntryField(QWidget* parent) : QLineEdit(parent) {
    setProperty("compact", true);
}

void EntryField::begin(const QString& text) {
    m_isEditing = true;
    setText(text);
    selectAll();
    show();
    setFocus();
}

void EntryField::commit() {
    end(true);
}

void EntryField::cancel() {
    end(false);
}

bool EntryField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && endsEntry(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void EntryField::keyPressEvent(QKeyEvent* event) {
    if (endsEntry(*event)) {
        end(event->key() != Qt::Key_Escape);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void EntryField::focusInEvent(QFocusEvent* event) {
    m_isEditing = true;
    QLineEdit::focusInEvent(event);
}

void EntryField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) {
        end(true);
    }
}

void EntryField::end(bool commit) {
    if (!std::exchange(m_isEditing, false)) {
        return;
    }
    if (hasFocus()) {
        clearFocus();
    }
    if (commit) {
        Q_EMIT committed(text().trimmed());
    }
    Q_EMIT ended();
}

std::optional<double> typedNumber(QString text) {
    bool isNumber = false;
    const double value = text.replace(',', '.').toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace framelens::ui
