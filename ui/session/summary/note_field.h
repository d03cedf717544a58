#pragma once

#include <QPlainTextEdit>

namespace framelens::ui {

class SessionState;

/// The session's note, saved as one edit when the field or the session is left.
class NoteField : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit NoteField(SessionState& state);

protected:
    void focusOutEvent(QFocusEvent* event) override;

private:
    void save();
    void showNote();

    SessionState& m_state;
};

} // namespace framelens::ui
