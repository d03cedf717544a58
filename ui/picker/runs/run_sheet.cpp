#include "ui/picker/runs/run_sheet.h"

#include "ui/picker/picker.h"
#include "ui/picker/runs/run_delegate.h"
#include "ui/picker/runs/run_plot.h"
#include "ui/picker/runs/run_text.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QListWidget>
#include <QPushButton>

namespace framelens::ui {

using theme::grid;

RunSheet::RunSheet(Picker& picker, QWidget& parent)
    : QDialog(&parent),
      m_picker(picker),
      m_progress(caption()),
      m_plot(new RunPlot),
      m_tiles(new QListWidget),
      m_delegate(
          new RunDelegate(*m_tiles, RunDelegate::Form::Tile, picker, picker.review.runsInOrder())) {
    setObjectName("runSheet");
    setWindowTitle(tr("All runs of “%1”").arg(toQt(picker.review.baseName())));
    resize(QSize(180 * grid, 110 * grid).boundedTo(parent.window()->size() * 0.94));
    m_progress->setObjectName("sheetProgress");
    m_tiles->setObjectName("runTiles");
    m_tiles->setAccessibleName(tr("Start and end of every run"));
    m_tiles->setFlow(QListView::LeftToRight);
    m_tiles->setWrapping(true);
    m_tiles->setResizeMode(QListView::Adjust);

    QPushButton* copy = button(tr("Copy the runs"));
    copy->setObjectName("copyRuns");
    copy->setToolTip(tr("A row for each run, to paste into a spreadsheet"));
    QPushButton* close = button(tr("Close"));
    auto* footer = new QHBoxLayout;
    footer->setSpacing(grid);
    footer->addWidget(m_progress, 1);
    for (QPushButton* each : {copy, close}) {
        each->setAutoDefault(false); // Enter belongs to the plot and the tiles.
        footer->addWidget(each);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2 * grid, 2 * grid, 2 * grid, 12);
    column->setSpacing(grid);
    column->addWidget(makePlotCard());
    column->addWidget(m_tiles, 1);
    column->addLayout(footer);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(runsTable(m_picker.review.runsInOrder()));
        m_picker.workbench.status().notify(tr("Copied the runs."));
    });
    connect(m_plot, &RunPlot::runChosen, this, &RunSheet::openRun);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(m_tiles, signal, this, [this](const QModelIndex& index) { openRun(index.row()); });
    }
    connect(&picker.review, &RunReview::changed, this, &RunSheet::refresh);
    refresh();
    m_tiles->setCurrentRow(picker.review.currentInOrder().value_or(0));
    m_tiles->setFocus();
}

QWidget* RunSheet::makePlotCard() {
    auto* card = new Card;
    card->addTitle(tr("In run order"))
        ->addWidget(caption(dotted({tr("by the recordings’ names"), tr("dashes: median"),
                                    tr("ring: to check"), tr("cross: excluded or missing")})));
    card->body()->addWidget(m_plot);
    return card;
}

void RunSheet::refresh() {
    const std::vector<app::Run>& runs = m_picker.review.runsInOrder();
    m_delegate->refresh();
    m_plot->setRuns(runs);
    m_progress->setText(dotted({reviewProgress(app::statisticsOf(runs)).text,
                                tr("Click a run, or press Enter, to open it.")}));
}

void RunSheet::openRun(int place) {
    if (isVisible()) { // Some styles take one click for an activation too.
        accept();
        m_picker.review.open(m_picker.review.runsInOrder().at(place));
    }
}

} // namespace framelens::ui
