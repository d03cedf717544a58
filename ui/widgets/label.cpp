#include "ui/widgets/label.h"

#include "ui/widgets/qt_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>
#include <QVariant>

#include <array>

namespace framelens::ui {

Label::Label(const QString& text, theme::TextSize size, Tone tone, QFont::Weight weight) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setFont(theme::font(size, weight));
    setTone(tone);
}

void Label::setTone(Tone tone) {
    constexpr std::array names{"normal", "dim", "accent", "good", "warning", "bad", "second"};
    setStyleProperty(this, "tone", names.at(static_cast<std::size_t>(tone)));
}

QSize Label::minimumSizeHint() const {
    const QSize size = QLabel::minimumSizeHint();
    return wordWrap() ? size : size.boundedTo({3 * theme::grid, size.height()});
}

bool Label::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty() && isElided()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent* event) {
    if (!isElided()) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    painter.drawText(contentsRect(), static_cast<int>(alignment()),
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

bool Label::isElided() const {
    return !wordWrap() && sizeHint().width() > width();
}

Label* caption(const QString& text) {
    return new Label(text, theme::TextSize::Small, Tone::Dim);
}

Label* heading(const QString& text) {
    return new Label(text, theme::TextSize::Body, Tone::Normal, QFont::DemiBold);
}

void setStyleProperty(QWidget* widget, const char* name, const QVariant& value) {
    if (widget->property(name) == value) {
        return;
    }
    widget->setProperty(name, value);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

} // namespace framelens::ui
