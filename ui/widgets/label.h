#pragma once

#include "ui/theme/theme.h"

#include <QLabel>

namespace framelens::ui {

enum class Tone { Normal, Dim, Accent, Good, Warning, Bad, Second };

/// Text in the theme's sizes and colours. It is never read as markup. Unless it wraps, it ends in
/// an ellipsis when there is no room, and then shows in full on hover.
class Label : public QLabel {
public:
    explicit Label(const QString& text = {}, theme::TextSize size = theme::TextSize::Body,
                   Tone tone = Tone::Normal, QFont::Weight weight = QFont::Normal);

    void setTone(Tone tone);
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool isElided() const;
};

/// Small and dim.
Label* caption(const QString& text = {});

/// The title of a card or section.
Label* heading(const QString& text = {});

/// Sets a property that the style sheet selects on, and restyles the widget.
void setStyleProperty(QWidget* widget, const char* name, const QVariant& value);

} // namespace framelens::ui
