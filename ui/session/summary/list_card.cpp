#include "ui/session/summary/list_card.h"

#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QGridLayout>

namespace framelens::ui {

Card* listCard(const QString& title, const QList<ListLine>& lines, ListStyle style) {
    const bool isNumbers = style == ListStyle::Numbers;
    auto* table = new QGridLayout;
    table->setContentsMargins(0, theme::grid / 2, 0, theme::grid / 2);
    table->setHorizontalSpacing(isNumbers ? theme::grid / 2 : 2 * theme::grid);
    table->setVerticalSpacing(theme::grid);
    table->setColumnStretch(isNumbers ? 0 : 1, 1);

    for (int row = 0; row < lines.size(); ++row) {
        const ListLine& line = lines[row];
        auto* name = new Label(line.name, theme::TextSize::Body, Tone::Dim);
        auto* value = new Label(line.value);
        value->setAccessibleName(line.name);
        value->setAccessibleDescription(line.value);
        name->setToolTip(plainTip(line.explanation));
        value->setToolTip(plainTip(line.explanation));
        table->addWidget(name, row, 0);
        table->addWidget(value, row, 1);
        // The side that must stay whole keeps its width.
        Label* kept = isNumbers ? value : name;
        kept->setMinimumWidth(std::min(kept->sizeHint().width(), 20 * theme::grid));
        if (isNumbers) {
            value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
            table->addWidget(caption(line.unit), row, 2, Qt::AlignBottom);
        }
    }

    auto* card = new Card;
    card->addTitle(title);
    card->body()->addLayout(table);
    card->body()->addStretch();
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return card;
}

} // namespace framelens::ui
