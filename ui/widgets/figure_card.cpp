#include "ui/widgets/figure_card.h"

#include "ui/widgets/qt_text.h"

#include <QBoxLayout>

namespace framelens::ui {

FigureCard::FigureCard()
    : m_title(caption()),
      m_value(new Label({}, theme::TextSize::Large, Tone::Normal, QFont::DemiBold)),
      m_unit(new Label({}, theme::TextSize::Body, Tone::Dim)),
      m_note(caption()) {
    m_unit->setContentsMargins(0, 0, 0, 2); // Puts it on the value's baseline.
    auto* number = new QHBoxLayout;
    number->setSpacing(6);
    number->addWidget(m_value, 0, Qt::AlignBottom);
    number->addWidget(m_unit, 0, Qt::AlignBottom);
    number->addStretch();

    body()->setSpacing(1);
    body()->addWidget(m_title);
    body()->addLayout(number);
    body()->addWidget(m_note);
    // Cards in a row share its width evenly, whatever they say.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FigureCard::setFigure(const Figure& figure) {
    m_figure = figure;
    m_title->setText(figure.title);
    m_value->setText(figure.value);
    m_unit->setText(figure.unit);
    m_note->setText(figure.note);
    m_note->setTone(figure.noteTone);
    setToolTip(plainTip(figure.explanation));
    setAccessibleName(figure.title);
    setAccessibleDescription(dotted({(figure.value + ' ' + figure.unit).trimmed(), figure.note}));
}

} // namespace framelens::ui
