#include "ui/picker/response_time_pane.h"

#include "framelens/app/scenes.h"
#include "framelens/core/text.h"
#include "ui/picker/dedup_bar.h"
#include "ui/picker/frame_exporter.h"
#include "ui/picker/frame_strip.h"
#include "ui/picker/frame_timing.h"
#include "ui/picker/load/load_chart.h"
#include "ui/picker/load/screenshot_stage.h"
#include "ui/picker/picker.h"
#include "ui/picker/picker_text.h"
#include "ui/picker/ranking/ranking_dialog.h"
#include "ui/picker/relink_banner.h"
#include "ui/picker/scene_column.h"
#include "ui/picker/scene_dialogs.h"
#include "ui/picker/scrubber.h"
#include "ui/picker/stage.h"
#include "ui/picker/viewing/viewing_commands.h"
#include "ui/picker/viewing/viewing_controls.h"
#include "ui/state/compare_state.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/player_buttons.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QStackedLayout>
#include <QToolButton>

namespace framelens::ui {

using namespace std::chrono_literals;

namespace {

/// Or never will be, as when the video has gone.
bool isShown(const PickerPictures& pictures, FrameNumber frame) {
    return pictures.frame(frame) || !pictures.thumbnail(frame).isNull() ||
           !pictures.failure(frame).isEmpty();
}

} // namespace

ResponseTimePane::ResponseTimePane(Workbench& workbench)
    : m_picker(std::make_unique<Picker>(workbench)),
      m_pages(new QStackedLayout(this)),
      m_content(new QWidget),
      m_relink(new RelinkBanner(workbench)),
      m_warnings(new Banner(Banner::Kind::Warning)),
      m_strip(new FrameStrip(*m_picker)),
      m_chart(new LoadChart(workbench, m_picker->load)),
      m_sceneColumn(new SceneColumn(*m_picker, *this)) {
    setObjectName("responseTimePane");
    m_warnings->setObjectName("videoWarnings");
    bindSteps();
    bindScenes();
    bindSearches();
    bindLoad();
    m_sceneColumn->refresh();

    auto* columns = new QHBoxLayout(m_content);
    columns->setContentsMargins(3 * theme::grid, 2 * theme::grid, 2 * theme::grid, 12);
    columns->setSpacing(2 * theme::grid);
    columns->addLayout(makeFrameColumn(), 1);
    columns->addWidget(m_sceneColumn);
    m_pages->addWidget(new Placeholder(
        "import", tr("This session has no video"),
        tr("Response times are read from a screen recording. Drop one on this window to "
           "make a session of it, or keep it in a folder with its capture to join the two. On "
           "Android, “adb shell screenrecord” makes one; turn on “Show taps” in the "
           "developer options first, so that the touch can be seen.")));
    m_pages->addWidget(m_content);

    for (const auto signal : {&SessionState::sessionChanged, &SessionState::videoChanged}) {
        connect(&workbench.session(), signal, this, &ResponseTimePane::refresh);
    }
    connect(&m_picker->load, &LoadState::changed, this, &ResponseTimePane::arrange);
    connect(&workbench.analyser(), &VideoAnalyser::foldingChanged, this, &Pane::subtitleChanged);
    connect(&m_picker->pictures, &PickerPictures::largeLoaded, this, [this](FrameNumber frame) {
        // The file has just gone, or has come back.
        if (m_picker->pictures.failure(frame).isEmpty() != m_relink->isHidden()) {
            m_relink->check();
        }
    });
    refresh();
}

ResponseTimePane::~ResponseTimePane() {
    delete m_content; // Before the picker that its widgets refer to.
}

QString ResponseTimePane::subtitle() const {
    const VideoIndex* index = m_picker->index();
    if (!index) {
        const std::size_t screenshots = m_picker->load.session().screenshotTimes.size();
        return hasPictures() ? toQt(countText(screenshots, "screenshot")) : tr("No video");
    }
    Workbench& workbench = m_picker->workbench;
    const double scale = app::timeScaleOf(*index, workbench.session().annotations().captureHz);
    return dotted({videoSubtitle(*index, workbench.analyser().folding()), slowMotionText(scale)});
}

bool ResponseTimePane::hasRuns() const {
    return m_picker->index() != nullptr && !m_picker->review.runs().empty();
}

bool ResponseTimePane::hasExample() const {
    const SceneEditor& editor = m_picker->editor;
    return m_picker->index() != nullptr && editor.selected() != nullptr &&
           !editor.selectedIs(SceneStatus::Excluded);
}

QBoxLayout* ResponseTimePane::makeFrameColumn() {
    auto* dedup = new DedupBar(m_picker->workbench);
    connect(dedup, &DedupBar::unfoldedChanged, m_strip, &FrameStrip::setUnfolded);

    auto* stage = new Stage(*m_picker);
    m_screenshots = new ScreenshotStage(m_picker->workbench, m_picker->load);
    QWidget* tools = withViewingButtons(dedup, *m_picker);
    tools->setContentsMargins(0, theme::grid, 0, 0);
    QWidget* transport = makeTransport();
    m_forVideo << stage << transport;
    m_forPicking << tools << m_strip;
    m_forLoad << m_chart;

    auto* column = new QVBoxLayout;
    column->setSpacing(theme::grid);
    column->addWidget(m_relink);
    column->addWidget(m_warnings);
    column->addWidget(stage, 1);
    column->addWidget(m_screenshots, 1);
    column->addWidget(tools);
    column->addWidget(m_strip);
    column->addWidget(m_chart);
    column->addWidget(transport);
    return column;
}

QWidget* ResponseTimePane::makeTransport() {
    auto* row = new QWidget;
    auto* transport = new QHBoxLayout(row);
    transport->setContentsMargins({});
    transport->setSpacing(0);
    for (QToolButton* step :
         {commandButton(Command::PreviousKeptFrame, "skip-back",
                        tr("Previous kept frame (Shift+Left)")),
          commandButton(Command::PreviousFrame, "step-back", tr("Previous frame (Left)")),
          commandButton(Command::NextFrame, "step-forward", tr("Next frame (Right)")),
          commandButton(Command::NextKeptFrame, "skip-forward",
                        tr("Next kept frame (Shift+Right)"))}) {
        step->setAutoRepeat(true);
        step->setFixedSize(28, 4 * theme::grid);
        transport->addWidget(step);
    }
    QToolButton* play = playButton(m_picker->playback);
    play->setFixedSize(28, 4 * theme::grid);
    transport->insertWidget(2, play);
    transport->addWidget(speedButton(m_picker->playback));
    transport->addSpacing(theme::grid);
    transport->addWidget(new Scrubber(*m_picker), 1);

    m_forLoad << withViewingButtons(nullptr, *m_picker);
    transport->addWidget(m_forLoad.back());
    transport->addSpacing(theme::grid / 2);
    transport->addWidget(loadButton(m_picker->load));
    return row;
}

QToolButton* ResponseTimePane::commandButton(Command command, const QString& icon,
                                             const QString& name) {
    QToolButton* made = iconButton(icon, name);
    made->setObjectName(icon + "-button");
    const auto enable = [this, made, command] { made->setEnabled(can(command)); };
    connect(made, &QToolButton::clicked, this, [this, command] { run(command); });
    connect(&m_picker->editor, &SceneEditor::changed, made, enable);
    enable();
    return made;
}

void ResponseTimePane::bindSteps() {
    const auto hasVideo = [this] { return m_picker->index() != nullptr; };
    const auto canStep = [this] { return hasPictures(); };
    const auto go = [this, canStep](Command command, auto destination) {
        bind(
            command,
            [this, destination] {
                LoadState& load = m_picker->load;
                const VideoIndex* index = m_picker->index();
                load.setFrame(
                    index ? destination(*index, load.frame())
                          : destination({.times = load.session().screenshotTimes}, load.frame()));
            },
            canStep);
    };
    const auto frames = [](int count) {
        return [count](const VideoIndex&, FrameNumber frame) { return frame + count; };
    };
    const auto time = [](Nanos distance) {
        return [distance](const VideoIndex& index, FrameNumber frame) {
            return frameAfter(index, frame, distance);
        };
    };
    const auto kept = [this](auto find) {
        return [this, find](const VideoIndex&, FrameNumber frame) {
            return find(m_picker->workbench.analyser().folding(), frame);
        };
    };
    go(Command::PreviousFrame, frames(-1));
    go(Command::NextFrame, frames(1));
    go(Command::PreviousKeptFrame, kept(&keptBefore));
    go(Command::NextKeptFrame, kept(&keptAfter));
    go(Command::BackOneSecond, time(-1s));
    go(Command::ForwardOneSecond, time(1s));
    go(Command::GoToStart, [](const VideoIndex&, FrameNumber) { return 0; });
    go(Command::GoToEnd,
       [](const VideoIndex& index, FrameNumber) { return index.frameCount() - 1; });

    for (const ViewingCommand& each : viewingCommands(*m_picker)) {
        bind(each.command, each.action, each.possible);
    }
    bind(Command::Rotate, [this] { m_picker->view().rotate(); }, canStep);
    auto* exporter = new FrameExporter(m_picker->workbench, *this);
    bind(Command::SaveFrame, [exporter] { exporter->askToSave(); }, hasVideo);
    bind(Command::CopyFrameMd5, [exporter] { exporter->copyMd5(); }, hasVideo);
    bind(Command::RelinkVideo, [this] { m_relink->chooseFile(); }, hasVideo);
    bind(
        Command::ToggleBlock, [this] { m_strip->toggleBlock(); },
        [this] { return m_strip->isVisible() && m_strip->canToggleBlock(); });
}

void ResponseTimePane::bindScenes() {
    SceneEditor* editor = &m_picker->editor;
    const auto hasVideo = [this] { return m_picker->index() != nullptr; };
    const auto hasScene = [editor] { return editor->selected() != nullptr; };
    const auto hasMark = [editor] { return !editor->draft().isEmpty(); };
    const auto startNew = [editor] { editor->startNew(); };
    bind(Command::MarkStart, [editor] { editor->mark(Mark::Start); }, hasVideo);
    bind(Command::MarkEnd, [editor] { editor->mark(Mark::End); }, hasVideo);
    RunReview* review = &m_picker->review;
    const auto hasRun = [editor] { return editor->selected() || !editor->missingName().empty(); };
    const auto canStep = [this] { return hasRuns(); };
    bind(
        Command::Save, [review] { review->acceptAndMoveOn(); },
        [this, editor, review] {
            const Scene* scene = editor->selected();
            // A held key must not accept pictures that nobody has seen.
            return scene ? scene->status != SceneStatus::Proposed ||
                               (isShown(m_picker->pictures, scene->startFrame) &&
                                isShown(m_picker->pictures, scene->endFrame))
                         : review->isActive();
        });
    bind(Command::Exclude, [this] { m_sceneColumn->toggleExclusion(); }, hasRun);
    bind(Command::NextRun, [review] { review->step(1); }, canStep);
    bind(Command::PreviousRun, [review] { review->step(-1); }, canStep);
    bind(Command::NewScene, startNew, hasMark);
    bind(Command::ClearSelection, startNew, hasMark);
    bind(Command::Rename, [this] { m_sceneColumn->rename(); }, hasScene);
    bind(Command::Delete, [editor] { editor->removeSelected(); }, hasScene);
}

void ResponseTimePane::bindSearches() {
    SceneFinder* finder = &m_picker->workbench.finder();
    SceneEditor* editor = &m_picker->editor;
    const auto hasVideo = [this] { return m_picker->index() != nullptr; };
    const auto canSearch = [hasVideo, finder] { return hasVideo() && !finder->isSearchingBatch(); };
    bind(Command::Propose, [finder] { finder->propose(); }, hasVideo);
    bind(Command::SetCaptureRate, [this] { askForCaptureRate(*this, *m_picker); }, hasVideo);
    bind(
        Command::ShowRunSheet, [this] { showRunSheet(*m_content, *m_picker); },
        [this] { return hasRuns(); });
    bind(
        Command::SaveSceneFile, [this] { askToSaveSceneFile(*this, *m_picker); },
        [this] { return hasExample(); });
    bind(Command::FindByEndImage, [this] { askForEndImage(*this, *m_picker); }, canSearch);
    bind(
        Command::ApplyToAll,
        [this, finder, editor] {
            editor->confirmSelected();
            finder->findInBatch(editor->selected()->name);
            m_picker->review.setActive(true);
        },
        [this, canSearch] { return canSearch() && hasExample(); });
    connect(finder, &SceneFinder::remarksChanged, this,
            [this, finder] { m_picker->restless.setAreas(finder->remarks().restless); });
}

void ResponseTimePane::bindLoad() {
    LoadState* load = &m_picker->load;
    bind(
        Command::ToggleLoad, [load] { load->setShown(!load->isShown()); },
        [this] { return m_picker->index() != nullptr; });
    bind(Command::ShowRanking, [this, load] {
        auto* dialog = new RankingDialog(m_picker->workbench, window());
        connect(dialog, &RankingDialog::populationChanged, load, &LoadState::rescore);
        connect(dialog, &RankingDialog::populationChanged, &m_picker->workbench.comparing(),
                &CompareState::compareAgain);
        dialog->open();
    });
}

bool ResponseTimePane::hasPictures() const {
    return m_picker->index() != nullptr || m_picker->load.isFilmstrip();
}

void ResponseTimePane::arrange() {
    const LoadState& load = m_picker->load;
    const auto show = [](const QWidgetList& widgets, bool shown) {
        for (QWidget* widget : widgets) {
            widget->setVisible(shown);
        }
    };
    // What goes is hidden first, or the window would grow to hold both.
    show(load.isShown() ? m_forPicking : m_forLoad, false);
    show(load.isFilmstrip() ? m_forVideo : QWidgetList{m_screenshots}, false);
    show(load.isShown() ? m_forLoad : m_forPicking, true);
    show(load.isFilmstrip() ? QWidgetList{m_screenshots} : m_forVideo, true);
}

void ResponseTimePane::refresh() {
    const VideoIndex* index = m_picker->index();
    m_pages->setCurrentIndex(hasPictures() ? 1 : 0);
    arrange();
    QStringList warnings;
    if (index) {
        for (const std::string& warning : index->warnings) {
            warnings << toQt(warning);
        }
    }
    m_warnings->setText(warnings.join(' '));
    m_warnings->setVisible(!warnings.isEmpty());
    updateHint();
}

void ResponseTimePane::updateHint() {
    if (isVisible()) {
        const QString keys = dotted({tr("Left, Right: one frame"), tr("with Shift: kept frames"),
                                     tr("I, O: start, end"), tr("Enter: accept"), tr("X: exclude"),
                                     tr("N: next run"), tr("Shift+V: all runs"), tr("L: load")});
        m_picker->workbench.status().setHint(m_picker->index() ? keys
                                             : hasPictures()   ? tr("Left, Right: one screenshot")
                                                               : QString());
    }
}

void ResponseTimePane::showEvent(QShowEvent*) {
    m_picker->pictures.setActive(true);
    m_picker->load.setActive(true);
    m_relink->check();
    updateHint();
}

void ResponseTimePane::hideEvent(QHideEvent*) {
    m_picker->pictures.setActive(false);
    m_picker->load.setActive(false);
}

void ResponseTimePane::resizeEvent(QResizeEvent*) {
    m_strip->setThumbnailLimit(std::clamp(height() * 13 / 100, 56, 128));
    m_chart->setCompact(height() < 88 * theme::grid);
    m_sceneColumn->setFixedWidth(std::clamp(width() / 4, 280, 360));
}

} // namespace framelens::ui
