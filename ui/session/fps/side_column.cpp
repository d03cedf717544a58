#include "ui/session/fps/side_column.h"

#include "framelens/core/text.h"
#include "ui/session/fps/cursor_picture.h"
#include "ui/session/fps/marker_editor.h"
#include "ui/session/fps/moment.h"
#include "ui/session/fps/picture_controls.h"
#include "ui/session/fps/values_card.h"
#include "ui/session/headline_figures.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>

namespace framelens::ui {
namespace {

constexpr int leastWidthForHint = 310;

Figure line(const QString& title, const QString& value, Tone tone = Tone::Normal) {
    return {.title = title, .value = value.isEmpty() ? "–" : value, .noteTone = tone};
}

QHBoxLayout* newRow() {
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    return row;
}

} // namespace

SideColumn::SideColumn(Workbench& workbench, MarkerEditor& editor)
    : m_state(workbench.session()),
      m_editor(editor),
      m_picture(new CursorPicture(workbench)),
      m_description(caption()),
      m_captionRow(makeCaptionRow()),
      m_controls(new PictureControls(workbench, m_picture->player())),
      m_moment(new ValuesCard(tr("At the cursor"))),
      m_figures(new ValuesCard(tr("In detail"))) {
    setObjectName("sideColumn");
    for (QWidget* part : std::initializer_list<QWidget*>{m_picture, m_captionRow, m_controls,
                                                         m_moment, m_figures}) {
        part->setParent(this);
    }
    connect(m_picture, &CursorPicture::changed, this, &SideColumn::showPicture);
    connect(&m_state, &SessionState::sessionChanged, this, &SideColumn::showMoment);
    connect(&m_state, &SessionState::reviewChanged, this, &SideColumn::showMoment);
    connect(&m_state.view(), &Viewport::cursorChanged, this, &SideColumn::showMoment);
    connect(&editor, &MarkerEditor::changed, this, &SideColumn::showFigures);
    showMoment();
    showFigures();
}

QWidget* SideColumn::makeCaptionRow() {
    m_description->setObjectName("pictureCaption");
    m_description->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    Label* hint = caption(tr("Click to rotate"));
    hint->setObjectName("rotateHint");
    QHBoxLayout* row = newRow();
    row->addWidget(m_description, 1);
    row->addWidget(hint);
    return row->parentWidget();
}

void SideColumn::showPicture() {
    m_description->setText(m_picture->description());
    arrange();
}

void SideColumn::showMoment() {
    const Nanos cursor = m_state.view().cursor();
    const Moment moment = momentAt(m_state.review(), cursor);
    std::vector<Figure> lines{line(tr("This second"), dotted({moment.fps, moment.janks}))};
    if (const auto& timeline = m_state.review().timeline;
        timeline && !timeline->stream->isSampled()) {
        lines.push_back(line(tr("Frame"), moment.frame));
        lines.push_back(line(tr("Frame time"), moment.frameTime));
        if (!timeline->stream->drawTimes.empty()) {
            lines.push_back(line(tr("Draw time"), moment.drawTime));
        }
    }
    lines.push_back(line(tr("State"), moment.state, moment.stateTone));
    m_moment->setCaption(toQt(clockText(cursor, 3)));
    m_moment->setFigures(lines);
    arrange();
}

void SideColumn::showFigures() {
    using enum metrics::Metric;
    std::vector<Figure> lines;
    for (const metrics::Metric metric :
         {FrameP50, FrameP95, FrameMax, PerfDogJanks, BigJanks, Stutter, MissedRefreshes}) {
        lines.push_back(figureOf(m_editor.figures().values, metric));
        lines.back().noteTone = Tone::Normal;
    }
    m_figures->setCaption(m_state.view().selection() ? tr("selection") : tr("whole session"));
    m_figures->setFigures(lines);
}

void SideColumn::resizeEvent(QResizeEvent*) {
    m_captionRow->findChild<QWidget*>("rotateHint")->setVisible(width() >= leastWidthForHint);
    arrange();
}

void SideColumn::arrange() {
    const auto heightOf = [](const QWidget* part) {
        return part->isHidden() ? 0 : part->sizeHint().height() + theme::grid;
    };
    const int room = height() - heightOf(m_captionRow) - heightOf(m_controls) - heightOf(m_moment);
    const QSizeF shape = m_picture->shape().scaled(width(), room, Qt::KeepAspectRatio);
    m_picture->setGeometry(0, 0, width(), std::max(0, qRound(shape.height())));
    m_figures->setVisible(room - m_picture->height() >=
                          m_figures->sizeHint().height() + theme::grid);

    int top = m_picture->height() + theme::grid;
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_captionRow, m_controls, m_moment, m_figures}) {
        part->setGeometry(0, top, width(), part->sizeHint().height());
        top += heightOf(part);
    }
}

} // namespace framelens::ui
