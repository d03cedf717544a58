#include "ui/picker/stage.h"

#include "ui/picker/frame_panel.h"
#include "ui/picker/picker.h"
#include "ui/picker/stage_layout.h"
#include "ui/picker/viewing/area_overlay.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/qt_text.h"

#include <QPushButton>

#include <cmath>

namespace framelens::ui {

Stage::Stage(Picker& picker)
    : m_picker(picker),
      m_current(new FramePanel(picker, FramePanel::Role::Current)),
      m_areas(new AreaOverlay(picker, *m_current)),
      m_start(addMarkedFrame(Mark::Start)),
      m_end(addMarkedFrame(Mark::End)) {
    m_current->setParent(this);
    m_current->setObjectName("currentFrame");
    m_current->setAccessibleName(tr("Current frame"));
    setMinimumHeight(25 * theme::grid);

    connect(&picker.view(), &Viewport::frameChanged, this, &Stage::refresh);
    connect(&picker.view(), &Viewport::rotated, this, &Stage::arrange);
    connect(&picker.magnifier, &Magnifier::changed, this, &Stage::sizeFrames);
    connect(&picker.editor, &SceneEditor::changed, this, &Stage::refresh);
    for (const auto signal : {&SessionState::sessionChanged, &SessionState::videoChanged}) {
        connect(&picker.workbench.session(), signal, this, &Stage::arrange);
        connect(&picker.workbench.session(), signal, this, &Stage::refresh);
    }
    connect(&picker.workbench.session(), &SessionState::sessionChanged, &picker.magnifier,
            &Magnifier::fit);
    refresh();
}

Stage::MarkedFrame Stage::addMarkedFrame(Mark mark) {
    const bool isStart = mark == Mark::Start;
    const MarkedFrame added{
        new FramePanel(m_picker, isStart ? FramePanel::Role::Start : FramePanel::Role::End),
        button({})};
    added.panel->setParent(this);
    added.panel->setObjectName(isStart ? "startFrame" : "endFrame");
    added.panel->setAccessibleName(isStart ? tr("Start frame") : tr("End frame"));
    added.button->setParent(this);
    added.button->setObjectName(isStart ? "markStart" : "markEnd");
    connect(added.button, &QPushButton::clicked, this,
            [this, mark] { m_picker.editor.mark(mark); });
    return added;
}

void Stage::refresh() {
    const SceneEditor& editor = m_picker.editor;
    m_current->setFrame(m_picker.view().frame());
    m_start.panel->setFrame(editor.draft().frame(Mark::Start));
    m_end.panel->setFrame(editor.draft().frame(Mark::End));

    const Scene* scene = editor.selected();
    m_start.button->setText(scene ? tr("Move start (I)") : tr("Start here (I)"));
    m_end.button->setText(scene ? tr("Move end (O)") : tr("End here (O)"));
    const QString name = scene ? QString("“%1”").arg(toQt(scene->name)) : tr("a new scene");
    m_start.button->setToolTip(plainTip(tr("Makes the current frame the start of %1").arg(name)));
    m_end.button->setToolTip(plainTip(tr("Makes the current frame the end of %1").arg(name)));
}

void Stage::resizeEvent(QResizeEvent*) {
    arrange();
}

void Stage::arrange() {
    if (!m_picker.index()) {
        return;
    }
    constexpr QSize buttonSize(17 * theme::grid, 4 * theme::grid);
    constexpr int buttonRoom = buttonSize.height() + theme::grid;
    const StageLayout layout =
        arrangeStage(size(), m_picker.pictures.shape(),
                     {.caption = FramePanel::captionHeight, .button = buttonRoom});
    m_current->setGeometry(layout.current);
    for (const auto& [marked, area] :
         {std::pair(m_start, layout.start), std::pair(m_end, layout.end)}) {
        marked.panel->setGeometry(area.adjusted(0, 0, 0, -buttonRoom));
        QRect place({}, buttonSize);
        place.moveCenter(area.center());
        place.moveBottom(area.bottom());
        marked.button->setGeometry(place);
    }
    m_areas->setGeometry(m_current->rect());
    sizeFrames();
}

void Stage::sizeFrames() {
    // Each new size means decoding again, so it goes up in doublings.
    constexpr double rounding = 0.001;
    const double zoom = std::exp2(std::ceil(std::log2(m_picker.magnifier.factor()) - rounding));
    m_picker.pictures.setShownSize(
        (m_current->pictureRect().size() * devicePixelRatioF() * zoom).toSize());
}

} // namespace framelens::ui
