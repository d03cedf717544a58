#include "ui/session/other_tools_dialog.h"

#include "framelens/core/text.h"
#include "framelens/report/other_tools.h"
#include "ui/state/session_state.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>
#include <QScrollArea>

namespace framelens::ui {
namespace {

using theme::grid;

Qt::Alignment alignmentOf(const report::Column& column) {
    return Qt::AlignTop | (column.align == report::Align::Left ? Qt::AlignLeft : Qt::AlignRight);
}

QLayout* cellLayout(const report::Cell& cell, const report::Column& column) {
    const Tone tone = cell.tone == report::Tone::Warning ? Tone::Accent
                      : cell.tone == report::Tone::Dim   ? Tone::Dim
                                                         : Tone::Normal;
    auto* lines = new QVBoxLayout;
    lines->setSpacing(0);
    const auto add = [&](Label* label) {
        label->setAlignment(alignmentOf(column));
        label->setWordWrap(true);
        lines->addWidget(label);
    };
    add(new Label(toQt(cell.text), theme::TextSize::Body, tone));
    if (!cell.detail.empty()) {
        add(caption(toQt(cell.detail)));
    }
    lines->addStretch();
    return lines;
}

Card* tableCard(const report::Table& table) {
    auto* cells = new QGridLayout;
    cells->setHorizontalSpacing(3 * grid);
    cells->setVerticalSpacing(grid);
    const int last = static_cast<int>(table.columns.size()) - 1;
    for (int x = 0; x <= last; ++x) {
        const report::Column& column = table.columns[x];
        Label* title = x == 0 ? heading(toQt(column.title)) : caption(toQt(column.title));
        title->setAlignment(alignmentOf(column));
        if (x < last) { // So that the columns of all cards line up.
            title->setFixedWidth(qRound(column.weight * 10 * grid));
        }
        cells->addWidget(title, 0, x, Qt::AlignBottom);
        int y = 0;
        for (const std::vector<report::Cell>& row : table.rows) {
            cells->addLayout(cellLayout(row[x], column), ++y, x);
        }
    }
    cells->setColumnStretch(last, 1);
    auto* card = new Card;
    card->setAccessibleName(QObject::tr("%1 by tool").arg(toQt(table.columns.front().title)));
    card->body()->addLayout(cells);
    return card;
}

} // namespace

OtherToolsDialog::OtherToolsDialog(const SessionState& state, QWidget* parent)
    : QDialog(parent),
      m_tables(new QVBoxLayout),
      m_buttons(new QHBoxLayout),
      m_status(caption(tr("Measuring…"))) {
    setObjectName("otherToolsDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(toQt(report::otherToolsTitle));
    resize(QSize(130 * grid, 110 * grid).boundedTo(parent->window()->size() * 0.92));

    const TimeRange range = state.figures().range;
    const QString scope =
        state.figuresAreOfSelection()
            ? tr("The selection, %1 to %2, under other tools’ definitions")
                  .arg(toQt(clockText(range.start, 3)), toQt(clockText(range.end, 3)))
            : tr("The whole session under other tools’ definitions");
    Label* treatment = caption(toQt(metrics::otherToolsTreatment));
    treatment->setWordWrap(true);

    auto* page = new QWidget;
    page->setLayout(m_tables);
    m_tables->setContentsMargins({});
    m_tables->setSpacing(12);
    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(tr("Figures by tool"));
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    page->setAutoFillBackground(false);

    QPushButton* close = button(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    m_buttons->addWidget(m_status, 1);
    m_buttons->addWidget(close);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(3 * grid, 2 * grid, 3 * grid, 2 * grid);
    column->setSpacing(grid);
    column->addWidget(heading(scope));
    column->addWidget(treatment);
    column->addWidget(scroll, 1);
    column->addLayout(m_buttons);
    scroll->setFocus();
    connect(&state, &SessionState::sessionChanged, this, &QDialog::reject);

    m_measuring.submit(
        [timeline = state.review().timeline, range](const Task& task) {
            return metrics::measureAsOtherTools(*timeline, range, task);
        },
        [this](const metrics::OtherTools& tools) { showFigures(tools); },
        [this](const QString& message) { m_status->setText(message); });
}

void OtherToolsDialog::showFigures(const metrics::OtherTools& tools) {
    m_status->clear();
    for (const report::Table& table : report::otherToolsTables(tools)) {
        m_tables->addWidget(tableCard(table));
    }
    m_tables->addStretch(1);
    addCopyButton(tr("Copy as Markdown"), report::otherToolsMarkdown(tools));
    addCopyButton(tr("Copy for a spreadsheet"), report::otherToolsTsv(tools));
}

void OtherToolsDialog::addCopyButton(const QString& text, const std::string& content) {
    QPushButton* copy = button(text);
    copy->setAccessibleName(text);
    connect(copy, &QPushButton::clicked, this, [this, copied = toQt(content)] {
        QGuiApplication::clipboard()->setText(copied);
        m_status->setText(tr("Copied."));
    });
    m_buttons->insertWidget(m_buttons->count() - 1, copy);
}

void showOtherTools(const SessionState& state, QWidget& parent) {
    (new OtherToolsDialog(state, &parent))->open();
}

} // namespace framelens::ui
