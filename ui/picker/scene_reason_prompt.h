#pragma once

#include <QWidget>

class QLineEdit;

namespace framelens::ui {

/// Asks why a scene is excluded: one of a few ready reasons, or a typed one. Hidden until asked.
class ReasonPrompt : public QWidget {
    Q_OBJECT

public:
    ReasonPrompt();

    /// Offers the last answer again.
    void ask();
    /// Hides it, and gives the keys back to the pane.
    void dismiss();

Q_SIGNALS:
    void answered(const QString& reason);

protected:
    bool eventFilter(QObject* field, QEvent* event) override;

private:
    void offer(const QString& reason);
    void answer(const QString& reason);

    QStringList m_ready;
    QString m_last;
    QLineEdit* m_field;
};

} // namespace framelens::ui
