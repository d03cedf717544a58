#include "ui/compare/runs/recordings_page.h"

#include "ui/charts/ruler.h"
#include "ui/compare/runs/filmstrip.h"
#include "ui/compare/runs/picture_board.h"
#include "ui/theme/theme.h"
#include "ui/widgets/chart_export.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/player_buttons.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QEvent>
#include <QToolButton>

namespace framelens::ui {
namespace {

using theme::grid;

/// From this height on the videos stand above the strips, and not beside them.
constexpr int leastTallHeight = 560;
constexpr int titleHeight = 4 * grid;

std::vector<app::SceneClock> clocksOf(const LoadedRuns& loaded) {
    std::vector<app::SceneClock> clocks;
    clocks.reserve(loaded.runs.size());
    for (const LoadedRun& run : loaded.runs) {
        clocks.emplace_back(run.session().video, run.scene.value_or(Scene{}));
    }
    return clocks;
}

} // namespace

RecordingsPage::RecordingsPage(std::shared_ptr<store::Library> library, const SharedRuns& loaded,
                               RunsChoices& choices)
    : RunsPage(loaded, choices, tr("Runs aligned at the tap")),
      m_library(std::move(library)),
      m_lockstep(choices.view, clocksOf(*loaded)),
      m_parts(new QBoxLayout(QBoxLayout::RightToLeft)) {
    setObjectName("recordingsPage");
    m_lockstep.setSlowdown(choices.slowdown);
    bindKeys();
    addButtons();
    warnOfMissingVideos();
    m_board =
        new PictureBoard(m_library, loaded, view(), [this](std::size_t run, const Shot& shot) {
            return describe(run, shot.number);
        });
    m_timeline = makeStrips();
    m_parts->setSpacing(2 * grid);
    m_parts->addWidget(m_board, 1);
    m_parts->addWidget(m_timeline, 1);
    body()->addLayout(m_parts, 1);
    needHeight(7 * grid + 12 * grid * static_cast<int>(runs().size()));

    connect(&view(), &Viewport::cursorChanged, this, &RecordingsPage::showCursor);
    connect(&view(), &Viewport::visibleChanged, this, &RecordingsPage::loadStrips);
    connect(&m_lockstep, &Player::changed, this, [this, &choices] {
        choices.slowdown = m_lockstep.slowdown();
        loadStrips();
    });
    connect(&view(), &Viewport::rotated, this, [this] {
        arrange();
        fitSpan();
    });
    showCursor();
}

void RecordingsPage::bindKeys() {
    using enum Command;
    bind(PreviousFrame, [this] { m_lockstep.step(Direction::Back); });
    bind(NextFrame, [this] { m_lockstep.step(Direction::Forward); });
    bind(PreviousKeptFrame, [this] { m_lockstep.skip(Direction::Back); });
    bind(NextKeptFrame, [this] { m_lockstep.skip(Direction::Forward); });
    bind(GoToStart, [this] { goTo(view(), {}); });
    bind(GoToEnd, [this] { goTo(view(), m_lockstep.finish()); });
    bind(Play, [this] { m_lockstep.toggle(); });
    bind(PlaySlower, [this] { m_lockstep.setSlowdown(m_lockstep.slowdown() * 2); });
    bind(PlayFaster, [this] { m_lockstep.setSlowdown(m_lockstep.slowdown() / 2); });
    bind(Rotate, [this] { view().rotate(); });
}

void RecordingsPage::addButtons() {
    const auto add = [this](const char* icon, const QString& name, Command command) {
        QToolButton* made = iconButton(icon, name);
        connect(made, &QToolButton::clicked, this, [this, command] { run(command); });
        titleRow()->addWidget(made);
    };
    add("skip-back", tr("Previous tap, first change or end (Shift+Left)"),
        Command::PreviousKeptFrame);
    add("step-back", tr("Previous frame (Left)"), Command::PreviousFrame);
    titleRow()->addWidget(playButton(m_lockstep));
    add("step-forward", tr("Next frame (Right)"), Command::NextFrame);
    add("skip-forward", tr("Next first change or end (Shift+Right)"), Command::NextKeptFrame);
    titleRow()->addWidget(speedButton(m_lockstep));
}

QWidget* RecordingsPage::makeStrips() {
    auto* timeline = new QWidget;
    auto* rows = new QVBoxLayout(timeline);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(adopted(new Ruler(view(), Ruler::Format::Seconds)));
    for (std::size_t i = 0; i < runs().size(); ++i) {
        m_strips.push_back(new Filmstrip(view(), runs()[i], m_lockstep.clocks()[i]));
        m_strips.back()->installEventFilter(this);
        rows->addWidget(adopted(m_strips.back()), 1);
    }
    timeline->setAccessibleName(tr("Filmstrips"));
    offerChartExport(*timeline, timeline->accessibleName());
    return timeline;
}

void RecordingsPage::warnOfMissingVideos() {
    QStringList names;
    for (const LoadedRun& one : runs()) {
        if (one.isVideoMissing) {
            names << one.name;
        }
    }
    if (!names.isEmpty()) {
        warn(tr("The video of %1 is missing or has changed, so the last stored thumbnail stands in "
                "for "
                "each frame. Relink it in Response time.")
                 .arg(names.join(", ")));
    }
}

QString RecordingsPage::describe(std::size_t run, FrameNumber frame) const {
    const app::SceneClock& clock = m_lockstep.clocks()[run];
    const bool hasEnded = clock.timeOf(frame) >= clock.finish();
    return dotted({tr("Frame %1").arg(frame), hasEnded ? tr("done") : QString()});
}

int RecordingsPage::capacity() const {
    return std::ranges::min(m_strips, {}, &Filmstrip::capacity)->capacity();
}

void RecordingsPage::arrange() {
    const bool isTall = height() >= leastTallHeight;
    m_parts->setDirection(isTall ? QBoxLayout::TopToBottom : QBoxLayout::RightToLeft);
    const int stripsHeight =
        std::min(height() / 2, 3 * grid + 16 * grid * static_cast<int>(runs().size()));
    m_timeline->setMaximumHeight(isTall ? stripsHeight : QWIDGETSIZE_MAX);
    m_board->setMaximumWidth(isTall ? QWIDGETSIZE_MAX
                                    : m_board->widthFor(height() - titleHeight, width() / 3));
}

void RecordingsPage::fitSpan() {
    const int pictures = capacity();
    const Nanos step = app::filmstripStep(m_lockstep.finish(), pictures);
    view().setBounds({-step / 2, step * pictures - step / 2}, 0);
    loadStrips();
}

void RecordingsPage::loadStrips() {
    if (m_lockstep.isPlaying() && m_jobs.isBusy()) {
        return; // Playing pans all the time, and no load would ever finish.
    }
    m_jobs.cancelAll();
    if (!isVisible()) {
        return;
    }
    const Nanos step = app::filmstripStep(view().visible().length(), capacity() + 1);
    for (Filmstrip* strip : m_strips) {
        strip->load(step, m_jobs, m_library);
    }
}

void RecordingsPage::showCursor() {
    PictureBoard::Numbers frames;
    for (const app::SceneClock& clock : m_lockstep.clocks()) {
        frames.emplace_back(clock.frameAt(view().cursor()));
    }
    m_board->request(std::move(frames));
}

void RecordingsPage::resizeEvent(QResizeEvent*) {
    arrange();
}

void RecordingsPage::hideEvent(QHideEvent*) {
    m_lockstep.pause();
    m_jobs.cancelAll();
}

bool RecordingsPage::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        // Once all the strips have their sizes.
        QTimer::singleShot(0, this, &RecordingsPage::fitSpan);
    }
    return false;
}

} // namespace framelens::ui
