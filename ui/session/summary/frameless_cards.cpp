#include "ui/session/summary/frameless_cards.h"

#include "framelens/core/text.h"
#include "framelens/report/reported.h"
#include "ui/session/headline_figures.h"
#include "ui/session/summary/screenshots_card.h"
#include "ui/state/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_card.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>

namespace framelens::ui {
namespace {

constexpr int cardsPerRow = 5;
constexpr std::size_t mostRows = 200;
constexpr std::size_t mostValuesInTip = 40;

QWidget* leadingCards(std::span<const app::ReportedFigure> figures) {
    auto* made = new QWidget;
    auto* row = new QGridLayout(made);
    row->setContentsMargins({});
    row->setSpacing(12);
    for (const report::Card& worded : report::reportedCards(figures).cards) {
        auto* card = new FigureCard;
        card->setFigure(toFigure(worded));
        row->addWidget(card, 0, row->count());
    }
    for (int column = 0; column < cardsPerRow; ++column) {
        row->setColumnStretch(column, 1);
    }
    return made;
}

QString tipOf(const app::ReportedFigure& figure) {
    QStringList values;
    for (std::size_t i = 0; i < std::min(figure.values.size(), mostValuesInTip); ++i) {
        values << toQt(numberText(figure.values[i], figure.quantity.decimals));
    }
    return QObject::tr("%1\n\nRuns: %2%3\nIn rules: %4")
        .arg(toQt(figure.quantity.explanation), values.join("; "),
             figure.values.size() > mostValuesInTip ? QString("…") : QString(),
             toQt(figure.quantity.key));
}

Card* tableCard(std::span<const app::ReportedFigure> figures) {
    auto* card = new Card;
    card->setObjectName("reportedRuns");
    card->addTitle(QObject::tr("Reported timings"))
        ->addWidget(caption(QObject::tr("as the tool measured them, not read from the screen")));
    const report::Table table = report::reportedTable(figures);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(3 * theme::grid);
    grid->setVerticalSpacing(6);
    const auto place = [&](Label* label, std::size_t row, std::size_t column) {
        const bool isRight = table.columns[column].align == report::Align::Right;
        label->setAlignment((isRight ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
        grid->addWidget(label, static_cast<int>(row), static_cast<int>(column));
    };
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        place(caption(toQt(table.columns[column].title)), 0, column);
        for (std::size_t row = 0; row < std::min(table.rows.size(), mostRows); ++row) {
            const report::Cell& cell = table.rows[row][column];
            auto* label = new Label(toQt(cell.text), theme::TextSize::Body,
                                    cell.tone == report::Tone::Dim ? Tone::Dim : Tone::Normal);
            if (column > 0) {
                label->setToolTip(plainTip(tipOf(figures[row])));
                label->setMinimumWidth(label->sizeHint().width());
            }
            place(label, row + 1, column);
        }
    }
    grid->setColumnStretch(static_cast<int>(table.columns.size()), 1);
    card->body()->addLayout(grid);
    if (figures.size() > mostRows) {
        card->body()->addWidget(
            caption(QObject::tr("The first %1 of %2 figures. A report has them all.")
                        .arg(mostRows)
                        .arg(figures.size())));
    }
    return card;
}

} // namespace

void addFramelessCards(QLayout& layout, Workbench& workbench) {
    const Session& session = workbench.session().session();
    if (const std::vector figures = app::reportedFigures(session.origin.reported);
        !figures.empty()) {
        if (!session.capture && !session.video) {
            layout.addWidget(leadingCards(figures));
        }
        layout.addWidget(tableCard(figures));
    }
    if (!session.capture && !session.screenshotTimes.empty()) {
        layout.addWidget(new ScreenshotsCard(workbench));
    }
}

} // namespace framelens::ui
