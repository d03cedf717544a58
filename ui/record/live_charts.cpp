#include "ui/record/live_charts.h"

#include "framelens/report/resources.h"
#include "ui/charts/timeline_view.h"
#include "ui/charts/track.h"
#include "ui/record/live_scene.h"
#include "ui/session/fps/smoothness_tracks.h"
#include "ui/session/resources/resource_tracks.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QPainter>
#include <QtMath>

namespace framelens::ui {
namespace {

using namespace std::chrono_literals;

constexpr Nanos shortestView = 15s;
constexpr Nanos longestView = 60s;
constexpr int framesHeight = 240; ///< What the ruler, the markers and the frames' tracks need.
constexpr int counterHeight = 60;

class LiveMarkers : public TimelineRow {
public:
    LiveMarkers(Viewport& view, const std::shared_ptr<const LiveScene>& scene)
        : TimelineRow(view, tr("Markers")), m_scene(scene) {
        setFixedHeight(26);
    }

protected:
    void paintContent(QPixmap& canvas) override {
        const theme::Colors& colors = theme::colors();
        QPainter painter(&canvas);
        painter.translate(gutterWidth, 0);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(theme::font(theme::TextSize::Small));
        const QRect lane(0, 3, scale().width, 20);
        const auto paintBar = [&](const QRect& bar, const QColor& color, const QString& text) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(color);
            painter.drawRoundedRect(bar, 4, 4);
            painter.setPen(colors.text);
            const QRect room = bar.adjusted(7, 0, -4, 0);
            painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
        };
        paintBar(lane, colors.surface, {});
        bool isAlternate = false;
        for (const Marker& marker : m_scene->view.markers) {
            const auto left = static_cast<int>(scale().nearX(marker.range.start));
            const auto right = static_cast<int>(scale().nearX(marker.range.end));
            paintBar(QRect(left, lane.top(), std::max(3, right - left), lane.height()) & lane,
                     theme::withAlpha(isAlternate ? colors.second : colors.accent, 0.3),
                     toQt(marker.name));
            isAlternate = !isAlternate;
        }
    }

private:
    const std::shared_ptr<const LiveScene>& m_scene;
};

Track* trackOf(Viewport& view, const QString& title,
               std::function<TrackContent(const TimeScale&)> content) {
    return new Track(view, title, {std::move(content), [](Nanos) { return QString(); }});
}

} // namespace

LiveCharts::LiveCharts()
    : m_timeline(new TimelineView(m_view)),
      m_nothingYet(new Label(tr("The charts begin with the app’s first frame."),
                             theme::TextSize::Body, Tone::Dim)) {
    m_timeline->setObjectName("liveCharts");
    m_timeline->setAttribute(Qt::WA_TransparentForMouseEvents); // It always follows the present.
    m_timeline->addRow(new LiveMarkers(m_view, m_scene));
    m_timeline->addRow(
        trackOf(m_view, tr("FPS"),
                [this](const TimeScale& scale) { return fpsContent(m_scene->review, scale); }),
        3);
    m_timeline->addRow(trackOf(m_view, tr("Frame time"),
                               [this](const TimeScale& scale) {
                                   return frameTimeContent(m_scene->review, *m_scene->envelope,
                                                           scale);
                               }),
                       3);
    m_nothingYet->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_timeline);
    column->addWidget(m_nothingYet);
    setScene(nullptr);
}

LiveCharts::~LiveCharts() {
    delete m_timeline; // Before the viewport that its rows refer to.
}

void LiveCharts::setScene(std::shared_ptr<const LiveScene> scene) {
    m_scene = std::move(scene);
    const bool hasFrames = m_scene && m_scene->review.timeline;
    if (hasFrames) {
        const Nanos now = m_scene->now;
        m_view.setBounds({std::max(Nanos{}, now - longestView), std::max(now, shortestView)}, 0);
        m_view.setCursor(now);
        arrangeCounters();
        m_timeline->invalidate();
    }
    m_timeline->setVisible(hasFrames);
    m_nothingYet->setVisible(!hasFrames);
}

void LiveCharts::arrangeCounters() {
    const std::vector<metrics::Resource>& resources = m_scene->resources;
    m_groups =
        report::usualGroups(resources, std::max(1, (height() - framesHeight) / counterHeight));
    QStringList titles;
    for (const auto& group : m_groups) {
        titles << toQt(report::groupTitle(resources[group.front()]));
    }
    if (std::ranges::equal(titles, m_counterTracks, {}, {}, &QWidget::accessibleName)) {
        return;
    }
    qDeleteAll(m_counterTracks);
    m_counterTracks.clear();
    for (const QString& title : titles) {
        m_counterTracks.push_back(
            trackOf(m_view, title, [this, track = m_counterTracks.size()](const TimeScale& scale) {
                return counterContent(track, scale);
            }));
        m_timeline->addRow(m_counterTracks.back(), 2);
    }
}

TrackContent LiveCharts::counterContent(std::size_t track, const TimeScale& scale) const {
    const std::vector<std::size_t>& group = m_groups.at(track);
    std::vector<ChartedResource> charted;
    charted.reserve(group.size());
    for (const std::size_t position : group) {
        charted.push_back({&m_scene->resources[position], &m_scene->levels[position]});
    }
    TrackContent content = resourceContent(charted, *m_scene->review.timeline, scale);
    content.legend.clear();
    const bool isCurrent = m_scene->view.phase != app::LiveView::Phase::Disconnected;
    for (std::size_t i = 0; i < charted.size(); ++i) {
        const metrics::Resource& resource = *charted[i].resource;
        const std::vector<double>& levels = resource.levels().values;
        const QString latest = isCurrent && !levels.empty()
                                   ? toQt(report::amountText(levels.back(), resource.levelUnit()))
                                   : "–";
        // A reading holds for its usual interval, which may reach into the future.
        std::vector<Ribbon::Column>& columns = content.ribbons[i].columns;
        columns.resize(std::clamp(qCeil(scale.xOf(m_scene->now)), 0, scale.width));
        content.legend.push_back(
            {toQt(resource.traits().label) + ' ' + latest, content.ribbons[i].color, true});
    }
    return content;
}

} // namespace framelens::ui
