#include "ui/session/resources/resources_side.h"

#include "ui/session/pictures/picture_panel.h"
#include "ui/session/resources/levels_card.h"
#include "ui/session/resources/resources_model.h"
#include "ui/session/timeline/moment.h"
#include "ui/session/timeline/time_text.h"
#include "ui/state/session_state.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>

namespace framelens::ui {
namespace {

using theme::grid;

constexpr int leastPictureHeight = 14 * grid;

} // namespace

ResourcesSide::ResourcesSide(SessionState& state, const ResourcesModel& model,
                             PicturePanel* picture)
    : m_state(state), m_model(model), m_picture(picture), m_levels(new LevelsCard) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(grid);
    column->addWidget(m_picture);
    column->addWidget(m_levels);
    column->addStretch(1);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Picture and levels"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(m_picture, &PicturePanel::changed, this, &ResourcesSide::fitPicture);
    connect(&m_state.view(), &Viewport::cursorChanged, this, &ResourcesSide::showLevels);
    connect(&m_state, &SessionState::reviewChanged, this, &ResourcesSide::showLevels);
    connect(&model, &ResourcesModel::groupsChanged, this, &ResourcesSide::showLevels);
    connect(&model, &ResourcesModel::figuresChanged, this, &ResourcesSide::showLevels);
}

void ResourcesSide::showLevels() {
    if (!isVisible()) {
        return;
    }
    const Nanos cursor = m_state.view().cursor();
    const std::optional<app::Drift>& drift = m_model.measured().drift;
    std::vector<LevelsCard::Levels> all;
    if (m_model.showsFrameRate()) {
        all.push_back({tr("FPS"), "", momentAt(m_state.review(), cursor).rate,
                       drift ? drift->first.averageFps : std::nullopt,
                       drift ? drift->last.averageFps : std::nullopt});
    }
    for (const auto& group : m_model.groups()) {
        for (const std::size_t position : group) {
            const metrics::Resource& resource = m_model.resources()[position];
            all.push_back({toQt(resource.traits().label), resource.levelUnit(),
                           resource.levelAt(cursor),
                           drift ? drift->first.means[position] : std::nullopt,
                           drift ? drift->last.means[position] : std::nullopt});
        }
    }
    m_levels->setLevels(
        all, drift ? tr("First and last are means of %1").arg(toQt(report::endLengthText(*drift)))
                   : QString());
    m_levels->setToolTip(
        drift ? tr("%1 against %2").arg(rangeText(drift->first.range), rangeText(drift->last.range))
              : QString());
    fitPicture();
}

void ResourcesSide::fitPicture() {
    const int room = height() - m_picture->controlsHeight() - grid - m_levels->sizeHint().height();
    m_picture->fit(viewport()->width(), std::max(room, leastPictureHeight));
}

void ResourcesSide::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    fitPicture();
}

void ResourcesSide::showEvent(QShowEvent*) {
    showLevels();
}

} // namespace framelens::ui
