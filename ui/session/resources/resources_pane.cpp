#include "ui/session/resources/resources_pane.h"

#include "framelens/app/video_frames.h"
#include "ui/charts/ruler.h"
#include "ui/session/headline_figures.h"
#include "ui/session/pictures/picture_panel.h"
#include "ui/session/resources/counter_chooser.h"
#include "ui/session/resources/resources_model.h"
#include "ui/session/resources/resources_side.h"
#include "ui/session/resources/resources_timeline.h"
#include "ui/session/timeline/moment.h"
#include "ui/state/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollBar>
#include <QStackedLayout>

namespace framelens::ui {
namespace {

using theme::grid;

enum Page { ChartsPage, EmptyPage };

constexpr int leastCardWidth = 23 * grid;

/// The first of every track before the second of any, then in the order of the tracks.
std::vector<std::size_t> cardResources(const report::ResourceGroups& groups, std::size_t most) {
    std::vector<std::size_t> chosen;
    for (std::size_t place = 0; place < most; ++place) {
        for (const auto& group : groups) {
            if (place < group.size() && chosen.size() < most) {
                chosen.push_back(group[place]);
            }
        }
    }
    std::ranges::sort(chosen);
    return chosen;
}

/// Keeps a ruler over the tracks once their own has scrolled away.
void pinRuler(QScrollArea& tracks, Viewport& view) {
    auto* ruler = new Ruler(view);
    ruler->setObjectName("pinnedRuler");
    auto* column = new QVBoxLayout(tracks.viewport());
    column->setContentsMargins({});
    column->addWidget(ruler);
    column->addStretch();
    ruler->hide();
    QObject::connect(tracks.verticalScrollBar(), &QScrollBar::valueChanged, ruler,
                     [ruler](int scrolled) {
                         ruler->invalidate();
                         ruler->setVisible(scrolled > 0);
                     });
}

} // namespace

ResourcesPane::ResourcesPane(Workbench& workbench, DropEditor& drops)
    : TimelinePane(workbench),
      m_model(new ResourcesModel(state(), markers(), this)),
      m_pages(new QStackedLayout(this)) {
    setObjectName("resourcesPane");
    m_pages->insertWidget(ChartsPage, makeChartsPage(drops));
    m_pages->insertWidget(EmptyPage, makeEmptyPage());
    bind(
        Command::ChooseCounters, [this] { askForCounters(*this, *m_model); },
        [this] { return !m_model->resources().empty(); });

    connect(&state(), &SessionState::sessionChanged, this, &ResourcesPane::showPage);
    connect(&state(), &SessionState::reviewChanged, this, &ResourcesPane::showPage);
    connect(m_model, &ResourcesModel::groupsChanged, this, &ResourcesPane::showPage);
    connect(m_model, &ResourcesModel::figuresChanged, this, &ResourcesPane::showFigures);
    connect(m_model, &ResourcesModel::failed, &workbench.status(), &Status::reportProblem);
    showPage();
}

QWidget* ResourcesPane::makeChartsPage(DropEditor& drops) {
    m_choose = button({});
    m_choose->setObjectName("chooseCounters");
    m_choose->setToolTip(tr("Choose the counters to show (Ctrl+K)"));
    m_choose->setFont(theme::font(theme::TextSize::Small));
    m_choose->setProperty("compact", true);
    connect(m_choose, &QPushButton::clicked, this, [this] { run(Command::ChooseCounters); });
    QBoxLayout* rows = beginPage(m_choose);

    auto* cards = new QHBoxLayout;
    cards->setSpacing(cardSpacing);
    for (FigureCard*& card : m_cards) {
        card = new FigureCard;
        cards->addWidget(card, 1);
    }

    auto* tracks = new QScrollArea;
    tracks->setFrameShape(QFrame::NoFrame);
    tracks->setFocusPolicy(Qt::TabFocus);
    tracks->setAccessibleName(tr("Tracks"));
    tracks->setWidgetResizable(true);
    auto* timeline = new ResourcesTimeline(workbench(), markers(), drops, *m_model);
    tracks->setWidget(timeline);
    pinRuler(*tracks, state().view());
    auto* picture = new PicturePanel(workbench());
    m_side = new ResourcesSide(state(), *m_model, picture);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(2 * grid);
    columns->addWidget(tracks, 1);
    columns->addWidget(m_side);

    rows->addLayout(cards);
    rows->addLayout(columns, 1);
    bindTimeline(*timeline, *picture, drops);
    return rows->parentWidget();
}

QWidget* ResourcesPane::makeEmptyPage() {
    auto* page = new Placeholder(
        "info", tr("This session has no counters"),
        tr("CPU, GPU, memory, temperature, power and network are charted here when a frame log "
           "records them, as MangoHud and FrameView do. For any other log or a recording, put a "
           "counters.csv beside it, with a time_s column and columns such as cpu_pct and "
           "memory_mb, and import their folder."));
    page->setObjectName("noCounters");
    return page;
}

bool ResourcesPane::hasCharts() const {
    return !state().view().span().empty() &&
           (m_model->isReady() ? !m_model->resources().empty()
                               : !app::countersOf(state().session())->counters.empty());
}

void ResourcesPane::showPage() {
    m_pages->setCurrentIndex(hasCharts() ? ChartsPage : EmptyPage);
    std::size_t shown = 0;
    for (const auto& group : m_model->groups()) {
        shown += group.size();
    }
    m_choose->setText(tr("Counters: %1 of %2…").arg(shown).arg(m_model->resources().size()));
    showFigures();
    showHint();
}

void ResourcesPane::showFigures() {
    const ResourcesModel::Measured& measured = m_model->measured();
    const auto room = static_cast<std::size_t>(std::max(1, width() / leastCardWidth));
    const std::vector<std::size_t> chosen =
        cardResources(m_model->groups(), std::min(room, m_cards.size()));
    for (std::size_t i = 0; i < m_cards.size(); ++i) {
        FigureCard* card = m_cards.at(i);
        card->setVisible(i < chosen.size());
        card->setFigure(i < chosen.size() && !measured.reviews.empty()
                            ? toFigure(report::resourceCard(m_model->resources()[chosen[i]],
                                                            measured.reviews[chosen[i]]))
                            : Figure{});
        setStyleProperty(card, "partial", measured.ofSelection);
    }
}

QString ResourcesPane::hint() const {
    const Nanos cursor = state().view().cursor();
    return m_model->showsFrameRate() ? cursorLine(state().review(), cursor) : cursorText(cursor);
}

void ResourcesPane::showEvent(QShowEvent* event) {
    m_model->setActive(true);
    TimelinePane::showEvent(event);
}

void ResourcesPane::hideEvent(QHideEvent*) {
    m_model->setActive(false);
}

void ResourcesPane::resizeEvent(QResizeEvent*) {
    m_side->setFixedWidth(std::clamp(width() * 24 / 100, 35 * grid, 70 * grid));
    showFigures();
}

} // namespace framelens::ui
