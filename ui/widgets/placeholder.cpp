#include "ui/widgets/placeholder.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>

namespace framelens::ui {

Placeholder::Placeholder(const QString& icon, const QString& title, const QString& text)
    : m_buttons(new QHBoxLayout) {
    constexpr int textWidth = 60 * theme::grid;
    auto* explanation = new Label(text, theme::TextSize::Body, Tone::Dim);
    explanation->setWordWrap(true);
    explanation->setAlignment(Qt::AlignHCenter);
    explanation->setFixedSize(textWidth, explanation->heightForWidth(textWidth));
    m_buttons->setAlignment(Qt::AlignHCenter);
    m_buttons->setSpacing(theme::grid);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(2 * theme::grid);
    column->addStretch();
    column->addWidget(iconView(theme::icon(icon), 5 * theme::grid), 0, Qt::AlignHCenter);
    column->addWidget(new Label(title, theme::TextSize::Large, Tone::Normal, QFont::DemiBold), 0,
                      Qt::AlignHCenter);
    column->addWidget(explanation, 0, Qt::AlignHCenter);
    column->addLayout(m_buttons);
    column->addStretch();
}

void Placeholder::addButton(QWidget* button) {
    m_buttons->addWidget(button);
}

} // namespace framelens::ui
