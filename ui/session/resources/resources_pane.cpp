#include "ui/session/resources/resources_pane.h"

#include "framelens/app/video_frames.h"
#include "ui/charts/ruler.h"
#include "ui/picker/relink_banner.h"
#include "ui/session/drops/bug_reporter.h"
#include "ui/session/drops/drop_commands.h"
#include "ui/session/fps/marker_editor.h"
#include "ui/session/fps/moment.h"
#include "ui/session/fps/picture_commands.h"
#include "ui/session/fps/scope_bar.h"
#include "ui/session/fps/timeline_commands.h"
#include "ui/session/headline_figures.h"
#include "ui/session/resources/counter_chooser.h"
#include "ui/session/resources/resources_model.h"
#include "ui/session/resources/resources_side.h"
#include "ui/session/resources/resources_timeline.h"
#include "ui/session/session_text.h"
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

constexpr int cardSpacing = 12;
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
    : m_workbench(workbench),
      m_state(workbench.session()),
      m_drops(drops),
      m_editor(new MarkerEditor(m_state, this)),
      m_model(new ResourcesModel(m_state, *m_editor, this)),
      m_pages(new QStackedLayout(this)) {
    setObjectName("resourcesPane");
    m_pages->insertWidget(ChartsPage, makeChartsPage());
    m_pages->insertWidget(EmptyPage, makeEmptyPage());
    bindCommands();

    connect(&m_state, &SessionState::sessionChanged, this, &ResourcesPane::showPage);
    connect(&m_state, &SessionState::reviewChanged, this, &ResourcesPane::showPage);
    connect(m_model, &ResourcesModel::groupsChanged, this, &ResourcesPane::showPage);
    connect(m_model, &ResourcesModel::figuresChanged, this, &ResourcesPane::showFigures);
    connect(m_model, &ResourcesModel::failed, &workbench.status(), &Status::reportProblem);
    connect(&m_state.view(), &Viewport::cursorChanged, this, &ResourcesPane::showHint);
    showPage();
}

QString ResourcesPane::subtitle() const {
    return captureSubtitle(m_state);
}

QWidget* ResourcesPane::makeChartsPage() {
    m_choose = button({});
    m_choose->setObjectName("chooseCounters");
    m_choose->setToolTip(tr("Choose the counters to show (Ctrl+K)"));
    m_choose->setFont(theme::font(theme::TextSize::Small));
    m_choose->setProperty("compact", true);
    connect(m_choose, &QPushButton::clicked, this, [this] { run(Command::ChooseCounters); });
    auto* toolbar = new QHBoxLayout;
    toolbar->setSpacing(2 * grid);
    toolbar->addWidget(new ScopeBar(m_state, *m_editor), 1);
    toolbar->addWidget(m_choose);

    auto* cards = new QHBoxLayout;
    cards->setSpacing(cardSpacing);
    for (FigureCard*& card : m_cards) {
        card = new FigureCard;
        cards->addWidget(card, 1);
    }

    auto* tracks = new QScrollArea;
    tracks->setFrameShape(QFrame::NoFrame);
    tracks->setFocusPolicy(Qt::NoFocus);
    tracks->setWidgetResizable(true);
    m_timeline = new ResourcesTimeline(m_workbench, *m_editor, m_drops, *m_model);
    tracks->setWidget(m_timeline);
    pinRuler(*tracks, m_state.view());
    m_side = new ResourcesSide(m_workbench, *m_model);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(2 * grid);
    columns->addWidget(tracks, 1);
    columns->addWidget(m_side);

    auto* page = new QWidget;
    auto* rows = new QVBoxLayout(page);
    rows->setContentsMargins(3 * grid, grid, 3 * grid, cardSpacing);
    rows->setSpacing(grid);
    rows->addLayout(toolbar);
    m_relink = new RelinkBanner(m_workbench);
    rows->addWidget(m_relink);
    rows->addLayout(cards);
    rows->addLayout(columns, 1);
    return page;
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

void ResourcesPane::bindCommands() {
    const auto bindAll = [this](const auto& commands) {
        for (const auto& each : commands) {
            bind(each.command, each.action,
                 [this, possible = each.possible] { return hasCounters() && possible(); });
        }
    };
    bindAll(timelineCommands(m_state, *m_editor));
    bindAll(pictureCommands(*this, m_workbench));
    bindAll(dropCommands(m_workbench, m_drops, *new BugReporter(m_workbench, this), *m_timeline));
    bind(
        Command::RelinkVideo, [this] { m_relink->chooseFile(); },
        [this] { return m_state.session().video != nullptr; });
    bind(
        Command::ChooseCounters, [this] { askForCounters(*this, *m_model); },
        [this] { return !m_model->resources().empty(); });
}

bool ResourcesPane::hasCounters() const {
    return !m_state.view().span().empty() &&
           (m_model->isReady() ? !m_model->resources().empty()
                               : !app::countersOf(m_state.session())->counters.empty());
}

void ResourcesPane::showPage() {
    m_pages->setCurrentIndex(hasCounters() ? ChartsPage : EmptyPage);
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

void ResourcesPane::showHint() {
    if (!isVisible()) {
        return;
    }
    const Nanos cursor = m_state.view().cursor();
    m_workbench.status().setHint(!hasCounters()              ? QString()
                                 : m_model->showsFrameRate() ? cursorLine(m_state.review(), cursor)
                                                             : cursorText(cursor));
}

void ResourcesPane::showEvent(QShowEvent*) {
    m_model->setActive(true);
    m_relink->check();
    showHint();
}

void ResourcesPane::hideEvent(QHideEvent*) {
    m_model->setActive(false);
}

void ResourcesPane::resizeEvent(QResizeEvent*) {
    m_side->setFixedWidth(std::clamp(width() * 24 / 100, 34 * grid, 70 * grid));
    showFigures();
}

} // namespace framelens::ui
