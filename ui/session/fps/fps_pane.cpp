#include "ui/session/fps/fps_pane.h"

#include "ui/session/drops/bug_reporter.h"
#include "ui/session/drops/drop_editor.h"
#include "ui/session/drops/drop_panel.h"
#include "ui/session/fps/choices_bar.h"
#include "ui/session/fps/fps_timeline.h"
#include "ui/session/fps/side_column.h"
#include "ui/session/fps/stability_box.h"
#include "ui/session/fps/warnings_line.h"
#include "ui/session/headline_figures.h"
#include "ui/session/markers/marker_box.h"
#include "ui/session/markers/marker_editor.h"
#include "ui/session/other_tools_dialog.h"
#include "ui/session/pictures/picture_panel.h"
#include "ui/session/timeline/moment.h"
#include "ui/state/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSettings>
#include <QStackedLayout>

namespace framelens::ui {
namespace {

using theme::grid;

enum Page { ReviewPage, FramelessPage, AnalysingPage };

/// In a lower pane the boxes under the timeline would leave its tracks too flat to read.
constexpr int leastHeightForBoxes = 84 * grid;
constexpr const char* boxesSetting = "fps/boxesInLowWindow";

} // namespace

FpsPane::FpsPane(Workbench& workbench)
    : TimelinePane(workbench),
      m_drops(new DropEditor(workbench, this)),
      m_pages(new QStackedLayout(this)) {
    setObjectName("fpsPane");
    m_pages->insertWidget(ReviewPage, makeReviewPage());
    m_pages->insertWidget(FramelessPage, makeFramelessPage());
    m_pages->insertWidget(
        AnalysingPage,
        new Placeholder("info", tr("The video has not been analysed yet"),
                        tr("Its frame rate appears here once every frame has been compared. The "
                           "Response time pane shows the progress, and can start it again.")));
    bind(
        Command::ShowDefinitions, [this] { showOtherTools(state(), *this); },
        [this] { return hasCharts(); });

    connect(&state(), &SessionState::sessionChanged, this, &FpsPane::showReview);
    connect(&state(), &SessionState::reviewChanged, this, &FpsPane::showReview);
    connect(&markers(), &MarkerEditor::changed, this, &FpsPane::showFigures);
    showReview();
    showFigures();
}

QWidget* FpsPane::makeReviewPage() {
    QBoxLayout* rows = beginPage(new ChoicesBar(workbench()));
    m_warnings = new WarningsLine(state());
    rows->addWidget(m_warnings);

    auto* timeline = new FpsTimeline(workbench(), markers(), *m_drops);
    auto* charts = new QVBoxLayout;
    charts->setSpacing(grid);
    charts->addLayout(makeFigureRow());
    charts->addWidget(timeline, 1);
    charts->addWidget(makeBottomToggle(), 0, Qt::AlignLeft);
    charts->addWidget(makeBottomRow());

    auto* picture = new PicturePanel(workbench());
    auto* drops = new DropPanel(workbench(), *m_drops);
    connect(drops, &DropPanel::copyRequested, this, [this, timeline] {
        m_drops->reveal();
        reporter().copy(*timeline, m_drops->currentDrop());
    });
    m_side = new SideColumn(workbench(), markers(), picture, drops);

    auto* columns = new QHBoxLayout;
    columns->setSpacing(2 * grid);
    columns->addLayout(charts, 1);
    columns->addWidget(m_side);
    rows->addLayout(columns, 1);
    bindTimeline(*timeline, *picture, *m_drops);
    return rows->parentWidget();
}

QLayout* FpsPane::makeFigureRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(cardSpacing);
    for (FigureCard*& card : m_cards) {
        card = new FigureCard;
        row->addWidget(card, 1);
    }
    return row;
}

QWidget* FpsPane::makeBottomRow() {
    m_stability = new StabilityBox;
    auto* table = new MarkerBox(state(), markers());
    m_bottomRow = new QWidget;
    auto* row = new QHBoxLayout(m_bottomRow);
    row->setContentsMargins({});
    row->setSpacing(cardSpacing);
    for (const auto& [box, stretch] : {std::pair<QWidget*, int>{m_stability, 4}, {table, 5}}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        row->addWidget(box, stretch);
    }
    return m_bottomRow;
}

QPushButton* FpsPane::makeBottomToggle() {
    m_bottomToggle = button({});
    m_bottomToggle->setObjectName("toggleBoxes");
    m_bottomToggle->setFont(theme::font(theme::TextSize::Small, QFont::Medium));
    m_bottomToggle->setProperty("link", true);
    m_bottomToggle->setFixedHeight(20);
    connect(m_bottomToggle, &QPushButton::clicked, this, [this] {
        QSettings().setValue(boxesSetting, m_bottomRow->isHidden());
        fitBottomRow();
    });
    return m_bottomToggle;
}

void FpsPane::fitBottomRow() {
    const bool isLow = height() < leastHeightForBoxes;
    const bool isOpen = !isLow || QSettings().value(boxesSetting).toBool();
    m_bottomToggle->setVisible(isLow);
    m_bottomToggle->setText(isOpen ? tr("Hide the stability chart and markers’ figures")
                                   : tr("Show the stability chart and markers’ figures"));
    m_bottomRow->setVisible(isOpen);
    m_bottomRow->setFixedHeight(std::clamp(height() * 21 / 100, 15 * grid, 34 * grid));
}

QWidget* FpsPane::makeFramelessPage() {
    auto* page = new Placeholder(
        "info", tr("This session has no frames to measure"),
        tr("Frame rate and janks are measured from a log of frame times, or from a video in which "
           "the picture changes. Launches and taps in a video are timed in Response time; "
           "screenshots and other tools’ timings are on the Summary."));
    QPushButton* open = primaryButton(tr("Open Response time"));
    open->setObjectName("openResponseTime");
    connect(open, &QPushButton::clicked, this,
            [this] { state().view().setPane(pane_id::responseTime); });
    page->addButton(open);
    QPushButton* summary = primaryButton(tr("Open Summary"));
    connect(summary, &QPushButton::clicked, this,
            [this] { state().view().setPane(pane_id::summary); });
    page->addButton(summary);
    connect(&state(), &SessionState::sessionChanged, page, [this, open, summary] {
        open->setVisible(state().session().video != nullptr);
        summary->setVisible(state().session().video == nullptr);
    });
    return page;
}

bool FpsPane::hasCharts() const {
    return state().review().timeline != nullptr;
}

void FpsPane::showReview() {
    const auto& video = state().session().video;
    m_pages->setCurrentIndex(hasCharts()                      ? ReviewPage
                             : video && !video->index.changes ? AnalysingPage
                                                              : FramelessPage);
    m_warnings->setWarnings(state().review().warnings);
    showHint();
}

void FpsPane::showFigures() {
    const metrics::Measurement& measurement = markers().figures();
    const std::array<Figure, 5> figures = headlineFigures(measurement);
    for (std::size_t i = 0; i < figures.size(); ++i) {
        m_cards.at(i)->setFigure(figures.at(i));
        setStyleProperty(m_cards.at(i), "partial", state().figuresAreOfSelection());
    }
    m_stability->setMeasurement(measurement);
}

QString FpsPane::hint() const {
    return cursorLine(state().review(), state().view().cursor());
}

void FpsPane::resizeEvent(QResizeEvent*) {
    m_side->setFixedWidth(std::clamp(width() * 24 / 100, 30 * grid, 70 * grid));
    fitBottomRow();
}

} // namespace framelens::ui
