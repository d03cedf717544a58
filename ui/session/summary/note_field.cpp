#include "ui/session/summary/note_field.h"

#include "ui/state/session_state.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

namespace framelens::ui {

NoteField::NoteField(SessionState& state) : m_state(state) {
    setObjectName("detailsNote");
    setAccessibleName(tr("Note"));
    setPlaceholderText(tr("What a reader of the report should know"));
    setTabChangesFocus(true);
    setFixedHeight(9 * theme::grid);
    document()->setDocumentMargin(2);

    connect(&state, &SessionState::aboutToLeave, this, &NoteField::save);
    connect(&state, &SessionState::sessionChanged, this, &NoteField::showNote);
    connect(&state, &SessionState::annotationsChanged, this, [this] {
        if (!document()->isModified() &&
            toPlainText().trimmed() != toQt(m_state.annotations().note)) {
            showNote();
        }
    });
}

void NoteField::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason) {
        save();
    }
}

void NoteField::save() {
    if (document()->isModified()) {
        document()->setModified(false);
        m_state.edit(tr("Change note"), [this](Annotations& annotations) {
            annotations.note = toPlainText().trimmed().toStdString();
        });
    }
}

void NoteField::showNote() {
    setPlainText(toQt(m_state.annotations().note));
    document()->setModified(false);
}

} // namespace framelens::ui
