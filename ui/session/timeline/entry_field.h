#pragma once

#include <QLineEdit>

#include <optional>

namespace framelens::ui {

/// A field for one short entry. Enter or leaving it commits, Escape cancels, and either way the
/// keys go back to the pane. Neither key reaches the window's shortcuts.
class EntryField : public QLineEdit {
    Q_OBJECT

public:
    explicit EntryField(QWidget* parent = nullptr);

    /// Shows the field with `text` selected, and takes the focus.
    void begin(const QString& text);
    void commit();
    void cancel();

Q_SIGNALS:
    void committed(const QString& text);
    /// Follows a commit or a cancel.
    void ended();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void end(bool commit);

    bool m_isEditing = false;
};

/// A finite number with a decimal point or comma.
std::optional<double> typedNumber(QString text);

} // namespace framelens::ui
