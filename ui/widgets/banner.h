#pragma once

#include <QFrame>

class QHBoxLayout;
class QPushButton;

namespace framelens::ui {

class Label;

/// An inline message with an icon and, if wanted, buttons.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Kind { Info, Warning, Error };

    explicit Banner(Kind kind, const QString& text = {});

    void setText(const QString& text);
    QString text() const;
    QPushButton* addButton(const QString& text);

private:
    QHBoxLayout* m_row;
    Label* m_text;
};

} // namespace framelens::ui
