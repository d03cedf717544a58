#include "ui/session/resources/resources_side.h"

#include "framelens/core/text.h"
#include "ui/session/fps/cursor_picture.h"
#include "ui/session/fps/moment.h"
#include "ui/session/fps/picture_controls.h"
#include "ui/session/fps/session_pictures.h"
#include "ui/session/fps/time_text.h"
#include "ui/session/fps/values_card.h"
#include "ui/session/resources/resource_tracks.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>

namespace framelens::ui {
namespace {

using theme::grid;

constexpr int leastPictureHeight = 20 * grid;
constexpr int longestTitle = 20;

/// A long title would leave its value no room; the whole of it shows on hover.
Figure line(const QString& title, const QString& value) {
    const QString shortened = QString(title).replace("temperature", "temp.");
    return {.title = shortened.size() > longestTitle ? shortened.left(longestTitle - 1) + "…"
                                                     : shortened,
            .value = value.isEmpty() ? "–" : value,
            .noteTone = Tone::Normal,
            .explanation = title + ": " + value};
}

/// "41.5 → 48.0 °C".
QString changeText(std::optional<double> first, std::optional<double> last, std::string_view own) {
    const report::ShownUnit unit =
        report::shownUnit(own, std::max(first.value_or(0), last.value_or(0)));
    const auto digits = [&](std::optional<double> value) {
        return value ? toQt(report::amountText(*value / unit.size, "")) : QString("–");
    };
    return (digits(first) + " → " + digits(last) + (own == "%" ? "" : " ") + toQt(unit.name))
        .trimmed();
}

} // namespace

ResourcesSide::ResourcesSide(Workbench& workbench, const ResourcesModel& model)
    : m_state(workbench.session()),
      m_model(model),
      m_picture(new CursorPicture(workbench)),
      m_description(caption()),
      m_controls(new PictureControls(workbench, m_picture->player())),
      m_moment(new ValuesCard(tr("At the cursor"))),
      m_drift(new ValuesCard(tr("First and last"))) {
    m_moment->setObjectName("levelsAtCursor");
    m_drift->setObjectName("drift");
    m_description->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(grid);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_picture, m_description, m_controls, m_moment, m_drift}) {
        column->addWidget(part);
    }
    column->addStretch(1);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(m_picture, &CursorPicture::changed, this, &ResourcesSide::fitPicture);
    connect(&m_state.view(), &Viewport::cursorChanged, this, &ResourcesSide::showMoment);
    connect(&m_state, &SessionState::reviewChanged, this, &ResourcesSide::showMoment);
    connect(&model, &ResourcesModel::groupsChanged, this, &ResourcesSide::showMoment);
    connect(&model, &ResourcesModel::groupsChanged, this, &ResourcesSide::showDrift);
    connect(&model, &ResourcesModel::figuresChanged, this, &ResourcesSide::showDrift);
}

void ResourcesSide::showMoment() {
    if (!isVisible()) {
        return;
    }
    const Nanos cursor = m_state.view().cursor();
    std::vector<Figure> lines;
    if (m_model.showsFrameRate()) {
        lines.push_back(line(tr("FPS"), momentAt(m_state.review(), cursor).fps));
    }
    for (const auto& group : m_model.groups()) {
        for (const std::size_t position : group) {
            const metrics::Resource& resource = m_model.resources()[position];
            lines.push_back(line(toQt(resource.traits().label), levelText(resource, cursor)));
        }
    }
    m_moment->setCaption(toQt(clockText(cursor, 3)));
    m_moment->setFigures(lines);
    fitPicture();
}

void ResourcesSide::showDrift() {
    const std::optional<app::Drift>& drift = m_model.measured().drift;
    m_drift->setVisible(drift.has_value());
    if (drift) {
        const auto& [first, last] = *drift;
        std::vector<Figure> lines;
        if (m_model.showsFrameRate()) {
            lines.push_back(line(tr("FPS"), changeText(first.averageFps, last.averageFps, "fps")));
        }
        for (const auto& group : m_model.groups()) {
            for (const std::size_t position : group) {
                const metrics::Resource& resource = m_model.resources()[position];
                lines.push_back(line(
                    toQt(resource.traits().label),
                    changeText(first.means[position], last.means[position], resource.levelUnit())));
            }
        }
        m_drift->setCaption(tr("means of %1").arg(toQt(report::endLengthText(*drift))));
        m_drift->setToolTip(tr("%1 against %2").arg(rangeText(first.range), rangeText(last.range)));
        m_drift->setFigures(lines);
    }
    fitPicture();
}

void ResourcesSide::fitPicture() {
    const bool hasPictures = pictureSource(m_state.session()).has_value();
    m_picture->setVisible(hasPictures);
    m_description->setVisible(hasPictures);
    m_controls->setVisible(hasPictures);
    m_description->setText(m_picture->description());
    int room = height();
    for (const QWidget* part :
         std::initializer_list<QWidget*>{m_description, m_controls, m_moment, m_drift}) {
        room -= part->isHidden() ? 0 : part->sizeHint().height() + grid;
    }
    m_picture->setFixedHeight(
        m_picture->heightIn(QSizeF(width(), std::max(room, leastPictureHeight))));
}

void ResourcesSide::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    fitPicture();
}

void ResourcesSide::showEvent(QShowEvent*) {
    showMoment();
}

} // namespace framelens::ui
