#include "ui/session/summary/summary_pane.h"

#include "framelens/app/video_frames.h"
#include "framelens/core/text.h"
#include "ui/picker/relink_banner.h"
#include "ui/session/headline_figures.h"
#include "ui/session/other_tools_dialog.h"
#include "ui/session/session_text.h"
#include "ui/session/summary/details_card.h"
#include "ui/session/summary/findings_panel.h"
#include "ui/session/summary/frameless_cards.h"
#include "ui/session/summary/load_headlines.h"
#include "ui/session/summary/session_facts.h"
#include "ui/state/workbench.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace framelens::ui {
namespace {

constexpr int cardsPerRow = 5;
constexpr int gap = 12;

template <typename Action>
void addCard(QGridLayout& grid, const Figure& figure, Action onClick) {
    auto* card = new FigureCard;
    card->setFigure(figure);
    card->setClickable();
    QObject::connect(card, &Card::clicked, card, onClick);
    grid.addWidget(card, grid.count() / cardsPerRow, grid.count() % cardsPerRow);
}

QString responseTimeExplanation() {
    return QObject::tr("Response time: the end frame’s time minus the start frame’s.");
}

Figure sceneFigure(const Scene& scene) {
    Figure figure{.title = toQt(scene.name),
                  .value = "–",
                  .note = toQt(sceneStatusName(scene.status)),
                  .explanation = toQt(scene.reason)};
    if (scene.status == SceneStatus::Excluded) {
        return figure;
    }
    figure.value = toQt(numberText(toMillis(scene.responseTime())));
    figure.unit = "ms ± " + toQt(numberText(toMillis(scene.real(scene.resolution))));
    figure.explanation = QObject::tr("Frames %1 to %2. %3\n\n%4")
                             .arg(scene.startFrame)
                             .arg(scene.endFrame)
                             .arg(toQt(scene.reason), responseTimeExplanation());
    if (scene.needsCheck()) {
        figure.note = QObject::tr("proposed, needs a check");
        figure.noteTone = Tone::Warning;
    }
    return figure;
}

/// All that the Summary of a timed recording says of its frames.
Figure videoRateFigure(const Session& session, const app::Review& review) {
    Figure figure = figureOf(review.whole.values, metrics::Metric::ActiveFps);
    const bool isUnclear = session.video->index.changes->doubtfulShare >= app::unclearVideoShare;
    figure.note = isUnclear ? QObject::tr("from video, uncertain") : QObject::tr("from video");
    figure.explanation += "\n\n" + toQt(app::fromVideoNote(session));
    return figure;
}

std::vector<std::string> warningsToShow(const Session& session, const app::Review& review) {
    if (!app::isTimedAlone(session, review)) {
        return review.warnings;
    }
    std::vector<std::string> warnings = session.origin.warnings;
    const std::vector<std::string>& ofVideo = session.video->index.warnings;
    warnings.insert(warnings.end(), ofVideo.begin(), ofVideo.end());
    return warnings;
}

} // namespace

SummaryPane::SummaryPane(Workbench& workbench)
    : m_workbench(workbench),
      m_notes(new QVBoxLayout),
      m_headlines(new QGridLayout),
      m_metrics(new QHBoxLayout),
      m_facts(new QHBoxLayout),
      m_details(new DetailsCard(workbench.session())),
      m_findings(new FindingsPanel(workbench.session())),
      m_metricsHeading(makeMetricsHeading()),
      m_load(new LoadHeadlines(workbench, this)),
      m_relink(new RelinkBanner(workbench)) {
    setObjectName("summaryPane");
    m_notes->setSpacing(theme::grid);
    for (int column = 0; column < cardsPerRow; ++column) {
        m_headlines->setColumnStretch(column, 1);
    }
    m_details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* about = new QHBoxLayout;
    about->addWidget(m_details, 1);
    about->addLayout(m_facts, 1);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(24, 16, 24, 16);
    column->setSpacing(gap);
    column->addWidget(m_relink);
    column->addLayout(m_headlines);
    column->addWidget(m_findings);
    column->addLayout(m_notes);
    column->addWidget(m_metricsHeading);
    column->addLayout(m_metrics);
    column->addLayout(about);
    column->addStretch();

    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(tr("Summary of the session"));
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    page->setAutoFillBackground(false);
    setFocusProxy(scroll);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(scroll);

    SessionState& state = workbench.session();
    for (const auto signal : {&SessionState::sessionChanged, &SessionState::annotationsChanged,
                              &SessionState::videoChanged, &SessionState::figuresChanged}) {
        connect(&state, signal, this, &SummaryPane::invalidate);
    }
    connect(m_load, &LoadHeadlines::arrived, this, &SummaryPane::showHeadlines);
    bind(
        Command::ShowDefinitions, [this] { showOtherTools(m_workbench.session(), *this); },
        [this] { return m_workbench.session().review().timeline != nullptr; });
    bind(
        Command::RelinkVideo, [this] { m_relink->chooseFile(); },
        [&state] { return state.session().video != nullptr; });
    bind(Command::EditDetails, [this, scroll] {
        scroll->ensureWidgetVisible(m_details);
        m_details->focusFirstField();
    });
    bind(
        Command::ClearSelection, [this] { m_workbench.view().setSelection({}); },
        [this] { return m_workbench.view().selection().has_value(); });
}

QWidget* SummaryPane::makeMetricsHeading() {
    QPushButton* link = button(tr("Why does my other tool disagree?"));
    link->setObjectName("showOtherTools");
    link->setProperty("link", true);
    link->setCursor(Qt::PointingHandCursor);
    connect(link, &QPushButton::clicked, this, [this] { run(Command::ShowDefinitions); });
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(2, theme::grid / 2, 0, 0);
    row->addWidget(heading(tr("All metrics")), 1);
    row->addWidget(link);
    return bar;
}

QString SummaryPane::subtitle() const {
    const SessionState& state = m_workbench.session();
    return state.review().timeline
               ? captureSubtitle(state)
               : dotted({toQt(state.annotations().labels.device),
                         state.session().video ? tr("recording") : tr("no frame log")});
}

void SummaryPane::showEvent(QShowEvent* event) {
    m_relink->check();
    if (m_stale) {
        rebuild();
    }
    Pane::showEvent(event);
}

void SummaryPane::hideEvent(QHideEvent* event) {
    m_load->fetch(false);
    m_stale = m_stale || m_workbench.session().session().video; // Its score may move meanwhile.
    Pane::hideEvent(event);
}

void SummaryPane::invalidate() {
    m_stale = true;
    if (isVisible()) {
        rebuild();
    }
}

void SummaryPane::rebuild() {
    m_stale = false;
    for (QLayout* part : std::initializer_list<QLayout*>{m_notes, m_metrics, m_facts}) {
        clearLayout(part);
    }
    const Session& session = m_workbench.session().session();
    const app::Review& review = m_workbench.session().review();
    const bool showsFrames = review.timeline && !app::isTimedAlone(session, review);
    m_load->fetch(!showsFrames);
    showHeadlines();
    if (showsFrames) {
        addMetrics();
    }
    m_findings->refresh();
    m_metricsHeading->setVisible(showsFrames);
    addFramelessCards(*m_notes, m_workbench);
    addNotes();
    m_facts->addWidget(listCard(tr("Source"), sessionFacts(m_workbench), ListStyle::Text));
}

void SummaryPane::showHeadlines() {
    clearLayout(m_headlines);
    const Session& session = m_workbench.session().session();
    const app::Review& review = m_workbench.session().review();
    const bool isTimed = app::isTimedAlone(session, review);
    if (review.timeline && !isTimed) {
        addHeadlines();
    }
    if (session.video) {
        addScenes();
    }
    for (const Figure& figure : m_load->figures()) {
        addCard(*m_headlines, figure, [this] {
            m_workbench.view().setFrame(m_load->startFrame());
            m_workbench.view().setPane(pane_id::responseTime);
        });
    }
    if (isTimed) {
        addCard(*m_headlines, videoRateFigure(session, review),
                [this] { m_workbench.view().setPane(pane_id::fps); });
    }
}

void SummaryPane::addNotes() {
    const SessionState& state = m_workbench.session();
    if (state.figuresAreOfSelection()) {
        const TimeRange range = state.figures().range;
        auto* banner =
            new Banner(Banner::Kind::Info,
                       tr("These figures are of the selection, %1 to %2.")
                           .arg(toQt(clockText(range.start, 3)), toQt(clockText(range.end, 3))));
        connect(banner->addButton(tr("Show the whole session")), &QPushButton::clicked, this,
                [this] { run(Command::ClearSelection); });
        m_notes->addWidget(banner);
    }
    const std::string note =
        app::framesAreFromVideo(state.session()) ? app::fromVideoNote(state.session()) : "";
    for (const std::string& warning : warningsToShow(state.session(), state.review())) {
        m_notes->addWidget(new Banner(warning == note ? Banner::Kind::Info : Banner::Kind::Warning,
                                      toQt(warning)));
    }
}

void SummaryPane::addHeadlines() {
    for (const Figure& figure : headlineFigures(m_workbench.session().figures())) {
        addCard(*m_headlines, figure, [this] { m_workbench.view().setPane(pane_id::fps); });
    }
}

void SummaryPane::addScenes() {
    const std::vector<Scene>& scenes = m_workbench.session().annotations().scenes;
    for (const Scene& scene : scenes) {
        addCard(*m_headlines, sceneFigure(scene), [this, start = scene.startFrame] {
            m_workbench.view().setFrame(start);
            m_workbench.view().setPane(pane_id::responseTime);
        });
    }
    if (scenes.empty()) {
        const Figure figure{.title = tr("Response time"),
                            .value = "–",
                            .note = tr("Pick a start and an end"),
                            .noteTone = Tone::Accent,
                            .explanation = responseTimeExplanation()};
        addCard(*m_headlines, figure,
                [this] { m_workbench.view().setPane(pane_id::responseTime); });
    }
}

void SummaryPane::addMetrics() {
    const metrics::MetricValues& values = m_workbench.session().figures().values;
    std::vector<std::pair<std::string_view, QList<ListLine>>> groups;
    for (const metrics::MetricInfo& info : metrics::catalogue()) {
        auto group = std::ranges::find(groups, info.group, [](auto& each) { return each.first; });
        if (group == groups.end()) {
            group = groups.insert(groups.end(), {info.group, {}});
        }
        const Figure figure = figureOf(values, info.metric);
        group->second.append({figure.title, figure.value, figure.unit, figure.explanation});
    }
    for (const auto& [name, lines] : groups) {
        m_metrics->addWidget(listCard(toQt(name), lines, ListStyle::Numbers), 1);
    }
}

} // namespace framelens::ui
