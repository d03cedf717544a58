#include "ui/session/fps/fps_pane.h"

#include "ui/picker/relink_banner.h"
#include "ui/session/drops/bug_reporter.h"
#include "ui/session/drops/drop_commands.h"
#include "ui/session/drops/drop_editor.h"
#include "ui/session/drops/drop_panel.h"
#include "ui/session/fps/choices_bar.h"
#include "ui/session/fps/fps_timeline.h"
#include "ui/session/fps/marker_box.h"
#include "ui/session/fps/marker_editor.h"
#include "ui/session/fps/moment.h"
#include "ui/session/fps/picture_commands.h"
#include "ui/session/fps/scope_bar.h"
#include "ui/session/fps/session_pictures.h"
#include "ui/session/fps/side_column.h"
#include "ui/session/fps/stability_box.h"
#include "ui/session/fps/timeline_commands.h"
#include "ui/session/fps/warnings_line.h"
#include "ui/session/headline_figures.h"
#include "ui/session/other_tools_dialog.h"
#include "ui/session/session_text.h"
#include "ui/state/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSettings>
#include <QStackedLayout>
#include <QToolButton>

namespace framelens::ui {
namespace {

using theme::grid;

enum Page { ReviewPage, FramelessPage, AnalysingPage };

constexpr int cardSpacing = 12;
/// In a lower pane the boxes under the timeline would leave its tracks too flat to read.
constexpr int leastHeightForBoxes = 84 * grid;
constexpr const char* boxesSetting = "fps/boxesInLowWindow";

} // namespace

FpsPane::FpsPane(Workbench& workbench)
    : m_workbench(workbench),
      m_state(workbench.session()),
      m_editor(new MarkerEditor(m_state, this)),
      m_drops(new DropEditor(workbench, this)),
      m_reporter(new BugReporter(workbench, this)),
      m_pages(new QStackedLayout(this)) {
    setObjectName("fpsPane");
    m_pages->insertWidget(ReviewPage, makeReviewPage());
    m_pages->insertWidget(FramelessPage, makeFramelessPage());
    m_pages->insertWidget(
        AnalysingPage,
        new Placeholder("info", tr("The video has not been analysed yet"),
                        tr("Its frame rate appears here once every frame has been compared. The "
                           "Response time pane shows the progress, and can start it again.")));
    bindTimeline();
    bind(
        Command::ShowDefinitions, [this] { showOtherTools(m_state, *this); },
        [this] { return hasFrames(); });

    connect(&m_state, &SessionState::sessionChanged, this, &FpsPane::showReview);
    connect(&m_state, &SessionState::reviewChanged, this, &FpsPane::showReview);
    connect(m_editor, &MarkerEditor::changed, this, &FpsPane::showFigures);
    connect(&m_state.view(), &Viewport::cursorChanged, this, &FpsPane::showHint);
    showReview();
    showFigures();
}

QString FpsPane::subtitle() const {
    return captureSubtitle(m_state);
}

QWidget* FpsPane::makeReviewPage() {
    auto* toolbar = new QHBoxLayout;
    toolbar->setSpacing(2 * grid);
    toolbar->addWidget(new ScopeBar(m_state, *m_editor), 1);
    toolbar->addWidget(new ChoicesBar(m_workbench));

    auto* charts = new QVBoxLayout;
    charts->setSpacing(grid);
    charts->addLayout(makeFigureRow());
    m_timeline = new FpsTimeline(m_workbench, *m_editor, *m_drops);
    charts->addWidget(m_timeline, 1);
    charts->addWidget(makeBottomToggle(), 0, Qt::AlignLeft);
    charts->addWidget(makeBottomRow());

    auto* drops = new DropPanel(m_workbench, *m_drops);
    connect(drops, &DropPanel::copyRequested, this, &FpsPane::copyCurrentDrop);
    m_side = new SideColumn(m_workbench, *m_editor, drops);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(2 * grid);
    columns->addLayout(charts, 1);
    columns->addWidget(m_side);

    m_relink = new RelinkBanner(m_workbench);
    m_warnings = new WarningsLine(m_state);
    auto* page = new QWidget;
    auto* rows = new QVBoxLayout(page);
    rows->setContentsMargins(3 * grid, grid, 3 * grid, cardSpacing);
    rows->setSpacing(grid);
    rows->addLayout(toolbar);
    rows->addWidget(m_relink);
    rows->addWidget(m_warnings);
    rows->addLayout(columns, 1);
    return page;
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
    auto* markers = new MarkerBox(m_state, *m_editor);
    m_bottomRow = new QWidget;
    auto* row = new QHBoxLayout(m_bottomRow);
    row->setContentsMargins({});
    row->setSpacing(cardSpacing);
    for (const auto& [box, stretch] : {std::pair<QWidget*, int>{m_stability, 4}, {markers, 5}}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        row->addWidget(box, stretch);
    }
    return m_bottomRow;
}

QToolButton* FpsPane::makeBottomToggle() {
    m_bottomToggle = new QToolButton;
    m_bottomToggle->setObjectName("toggleBoxes");
    m_bottomToggle->setFont(theme::font(theme::TextSize::Small, QFont::Medium));
    m_bottomToggle->setFocusPolicy(Qt::TabFocus);
    m_bottomToggle->setFixedHeight(20);
    connect(m_bottomToggle, &QToolButton::clicked, this, [this] {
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
            [this] { m_state.view().setPane(pane_id::responseTime); });
    page->addButton(open);
    QPushButton* summary = primaryButton(tr("Open Summary"));
    connect(summary, &QPushButton::clicked, this,
            [this] { m_state.view().setPane(pane_id::summary); });
    page->addButton(summary);
    connect(&m_state, &SessionState::sessionChanged, page, [this, open, summary] {
        open->setVisible(m_state.session().video != nullptr);
        summary->setVisible(m_state.session().video == nullptr);
    });
    return page;
}

void FpsPane::bindTimeline() {
    const auto bindAll = [this](const auto& commands) {
        for (const auto& each : commands) {
            bind(each.command, each.action,
                 [this, possible = each.possible] { return hasFrames() && possible(); });
        }
    };
    bindAll(timelineCommands(m_state, *m_editor));
    bindAll(pictureCommands(*this, m_workbench));
    bindAll(dropCommands(m_workbench, *m_drops, *m_reporter, *m_timeline));
    bind(
        Command::RelinkVideo, [this] { m_relink->chooseFile(); },
        [this] { return m_state.session().video != nullptr; });
}

void FpsPane::copyCurrentDrop() {
    m_drops->reveal();
    m_reporter->copy(*m_timeline, m_drops->currentDrop());
}

bool FpsPane::hasFrames() const {
    return m_state.review().timeline != nullptr;
}

void FpsPane::showReview() {
    const auto& video = m_state.session().video;
    m_pages->setCurrentIndex(hasFrames()                      ? ReviewPage
                             : video && !video->index.changes ? AnalysingPage
                                                              : FramelessPage);
    m_warnings->setWarnings(m_state.review().warnings);
    showHint();
}

void FpsPane::showFigures() {
    const metrics::Measurement& measurement = m_editor->figures();
    const std::array<Figure, 5> figures = headlineFigures(measurement);
    for (std::size_t i = 0; i < figures.size(); ++i) {
        m_cards.at(i)->setFigure(figures.at(i));
        setStyleProperty(m_cards.at(i), "partial", m_state.figuresAreOfSelection());
    }
    m_stability->setMeasurement(measurement);
}

void FpsPane::showHint() {
    if (isVisible()) {
        m_workbench.status().setHint(cursorLine(m_state.review(), m_state.view().cursor()));
    }
}

void FpsPane::showEvent(QShowEvent*) {
    m_relink->check();
    showHint();
}

void FpsPane::resizeEvent(QResizeEvent*) {
    m_side->setFixedWidth(std::clamp(width() * 24 / 100, 30 * grid, 70 * grid));
    fitBottomRow();
}

} // namespace framelens::ui
