#include "ui/session/fps/values_card.h"

#include "ui/widgets/qt_text.h"

#include <QGridLayout>

namespace framelens::ui {
namespace {

/// Takes the room that is left, so that a new text moves nothing.
Label* rightAligned(Label* label) {
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

} // namespace

ValuesCard::ValuesCard(const QString& title)
    : m_caption(rightAligned(caption())), m_grid(new QGridLayout) {
    addTitle(title)->addWidget(m_caption, 1);
    m_grid->setVerticalSpacing(theme::grid / 2);
    m_grid->setColumnStretch(1, 1);
    body()->addLayout(m_grid);
}

void ValuesCard::setCaption(const QString& text) {
    m_caption->setText(text);
}

void ValuesCard::setFigures(const std::vector<Figure>& figures) {
    while (m_lines.size() < figures.size()) {
        const auto row = static_cast<int>(m_lines.size());
        const Line& line = m_lines.emplace_back(Line{caption(), rightAligned(new Label)});
        m_grid->addWidget(line.title, row, 0);
        m_grid->addWidget(line.value, row, 1);
    }
    for (std::size_t i = 0; i < m_lines.size(); ++i) {
        const Line& line = m_lines[i];
        const Figure figure = i < figures.size() ? figures[i] : Figure{};
        line.title->setText(figure.title);
        line.value->setText((figure.value + ' ' + figure.unit).trimmed());
        line.value->setTone(figure.noteTone);
        for (Label* label : {line.title, line.value}) {
            label->setToolTip(plainTip(figure.explanation));
            label->setVisible(i < figures.size());
        }
    }
}

} // namespace framelens::ui
