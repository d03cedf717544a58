#include "ui/session/fps/side_column.h"

#include "framelens/core/text.h"
#include "ui/session/drops/drop_panel.h"
#include "ui/session/fps/values_card.h"
#include "ui/session/headline_figures.h"
#include "ui/session/markers/marker_editor.h"
#include "ui/session/pictures/picture_panel.h"
#include "ui/session/timeline/moment.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

namespace framelens::ui {
namespace {

constexpr int leastDropRows = 3;
constexpr int ampleDropRows = 5;
constexpr int roomUnderPicture = 45 * theme::grid;

Figure line(const QString& title, const QString& value, Tone tone = Tone::Normal) {
    return {.title = title, .value = value.isEmpty() ? "–" : value, .noteTone = tone};
}

} // namespace

SideColumn::SideColumn(Workbench& workbench, MarkerEditor& editor, PicturePanel* picture,
                       DropPanel* drops)
    : m_state(workbench.session()),
      m_editor(editor),
      m_picture(picture),
      m_drops(drops),
      m_moment(new ValuesCard(tr("At the cursor"))),
      m_figures(new ValuesCard(tr("In detail"))) {
    setObjectName("sideColumn");
    for (QWidget* part : std::initializer_list<QWidget*>{m_picture, m_drops, m_moment, m_figures}) {
        part->setParent(this);
    }
    connect(m_picture, &PicturePanel::changed, this, &SideColumn::arrange);
    connect(&m_state, &SessionState::sessionChanged, this, &SideColumn::showMoment);
    connect(&m_state, &SessionState::reviewChanged, this, &SideColumn::showMoment);
    connect(&m_state.view(), &Viewport::cursorChanged, this, &SideColumn::showMoment);
    connect(&editor, &MarkerEditor::changed, this, &SideColumn::showFigures);
    connect(drops, &DropPanel::heightsChanged, this, &SideColumn::arrange);
    showMoment();
    showFigures();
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
        if (!timeline->stream->jankCauses.empty()) {
            lines.push_back(line(tr("Cause"), moment.cause));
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
    arrange();
}

void SideColumn::resizeEvent(QResizeEvent*) {
    arrange();
}

void SideColumn::arrange() {
    const auto heightOf = [](const QWidget* part) {
        return part->isHidden() ? 0 : part->sizeHint().height() + theme::grid;
    };
    int top = 0;
    const auto place = [&](QWidget* part, int height) {
        part->setGeometry(0, top, width(), height);
        top += part->isHidden() ? 0 : height + theme::grid;
    };
    const double tallest =
        std::clamp<double>(height() - roomUnderPicture, 0.4 * height(), 0.55 * height());
    m_picture->fit(width(), qRound(tallest));
    place(m_picture, m_picture->height());

    // The status bar repeats the cursor's values, so a selection's figures come before them.
    int room = height() - top;
    const auto offer = [&](QWidget* card, int dropRows) {
        card->setVisible(room - card->sizeHint().height() - theme::grid >=
                         m_drops->heightFor(dropRows));
        room -= heightOf(card);
    };
    const bool figuresLead = m_state.view().selection().has_value();
    offer(figuresLead ? m_figures : m_moment, figuresLead ? 1 : leastDropRows);
    offer(figuresLead ? m_moment : m_figures, ampleDropRows);
    place(m_drops, std::min(room, m_drops->heightFor(height())));
    place(m_moment, m_moment->sizeHint().height());
    place(m_figures, m_figures->sizeHint().height());
}

} // namespace framelens::ui
