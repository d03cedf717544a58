#include "ui/picker/load/load_plot.h"

#include "framelens/core/text.h"
#include "ui/picker/load/label_spread.h"
#include "ui/picker/load/load_state.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QFontMetricsF>

#include <algorithm>

namespace framelens::ui {
namespace {

constexpr int gutterWidth = 124;
constexpr int leaderHeight = 10;
constexpr int rulerHeight = 22;

struct Heights {
    int filmstrip;
    int tags;
    int curve;
    int track;
};

Heights heightsOf(bool isCompact) {
    return isCompact ? Heights{44, 33, 52, 22} : Heights{68, 48, 76, 28};
}

} // namespace

LoadPlot::LoadPlot(const ShownLoad& shown, const QRectF& area, bool isCompact)
    : m_shown(shown), m_area(area), m_isCompact(isCompact) {
    const Heights heights = heightsOf(isCompact);
    double top = area.top();
    const auto nextRow = [&](double height) {
        const QRectF row(area.left() + gutterWidth, top, area.width() - gutterWidth, height);
        top += height;
        return row;
    };
    m_filmstrip = nextRow(heights.filmstrip);
    nextRow(heights.tags + leaderHeight);
    m_curve = nextRow(heights.curve);
    addTracks();
    for (Track& track : m_tracks) {
        track.rect = nextRow(heights.track);
    }
    m_ruler = nextRow(rulerHeight);

    // The layout and the CPU may settle after the last picture.
    TimeRange range{{}, std::chrono::milliseconds(10)};
    if (!shown.load.progress.empty()) {
        range.end = std::max(range.end, shown.load.progress.back().time);
    }
    for (Milestone& milestone : milestonesOf(shown.load)) {
        range = {std::min(range.start, milestone.time), std::max(range.end, milestone.time)};
        m_tags.push_back({.milestone = std::move(milestone)});
    }
    m_scale = {{range.start - range.length() / 50, range.end + range.length() / 16},
               static_cast<int>(m_curve.width())};
    placeTags(m_filmstrip.bottom());
}

int LoadPlot::heightFor(int tracks, bool isCompact) {
    const Heights heights = heightsOf(isCompact);
    return heights.filmstrip + heights.tags + leaderHeight + heights.curve +
           tracks * heights.track + rulerHeight;
}

void LoadPlot::addTracks() {
    const app::LoadTracks& tracks = m_shown.tracks;
    m_tracks = {
        {.title = QObject::tr("Traffic"),
         .explanation = QObject::tr("Bytes received in a second. A picture that stands still while "
                                    "they arrive is probably waiting for the network."),
         .series = &tracks.receivedBytesPerSecond,
         .text = &rateText,
         .color = 2},
        {.title = QObject::tr("CPU"),
         .explanation = QObject::tr("The CPU's load. A picture that stands still while it is high "
                                    "is probably waiting for the app's own work."),
         .series = &tracks.cpuPercent,
         .text = [](double value) { return QString(toQt(numberText(value)) + '%'); },
         .color = 3},
        {.title = QObject::tr("Layout"),
         .explanation = QObject::tr("The number of nodes in each layout dump. A dot is a dump; "
                                    "nothing is known between two."),
         .series = &tracks.layoutNodes,
         .text =
             [](double value) { return toQt(countText(static_cast<std::size_t>(value), "node")); },
         .color = 1,
         .marksReadings = true}};
    std::erase_if(m_tracks, [](const Track& track) { return track.series->times.empty(); });
}

void LoadPlot::placeTags(double top) {
    const QFontMetricsF font(theme::font(theme::TextSize::Small));
    std::vector<LabelPlace> wanted;
    wanted.reserve(m_tags.size());
    for (Tag& tag : m_tags) {
        // A word a line keeps the labels narrow, and so near their milestones.
        tag.lines = tag.milestone.name.split(' ');
        if (!m_isCompact) {
            tag.lines << loadMillis(toMillis(tag.milestone.time));
        }
        wanted.push_back({xOf(tag.milestone.time) - m_area.left(),
                          std::ceil(font.size(0, tag.lines.join('\n')).width()) + 1});
    }
    const std::vector<LabelPlace> places = spreadLabels(wanted, m_area.width(), 10);
    for (std::size_t i = 0; i < places.size(); ++i) {
        m_tags[i].rect = {m_area.left() + places[i].centre - places[i].width / 2, top + 3,
                          places[i].width, heightsOf(m_isCompact).tags - 3.0};
    }
}

Nanos LoadPlot::timeAt(double x) const {
    return std::clamp(m_scale.timeAt(x - m_curve.left()), m_scale.range.start, m_scale.range.end);
}

const LoadPlot::Tag* LoadPlot::tagAt(QPointF position) const {
    const auto found = std::ranges::find_if(
        m_tags, [position](const Tag& tag) { return tag.rect.contains(position); });
    return found == m_tags.end() ? nullptr : &*found;
}

QRectF LoadPlot::gutterOf(const QRectF& row) const {
    return {m_area.left(), row.top(), gutterWidth - theme::grid, row.height()};
}

QString LoadPlot::Track::textAt(Nanos time) const {
    const auto read = std::ranges::upper_bound(series->times, time) - series->times.begin();
    return read == 0 ? "–" : text(series->values[read - 1]);
}

QString LoadPlot::progressAt(Nanos time) const {
    const std::vector<ProgressStep>& steps = m_shown.load.progress;
    const auto next = std::ranges::upper_bound(steps, time, {}, &ProgressStep::time);
    return next == steps.begin() ? "–" : QString::number(std::prev(next)->percent) + '%';
}

QString LoadPlot::readout(Nanos time) const {
    QStringList parts{loadMillis(toMillis(time)), QObject::tr("Progress %1").arg(progressAt(time))};
    for (const Track& track : m_tracks) {
        parts << track.title + ' ' + track.textAt(time);
    }
    return dotted(parts);
}

QString LoadPlot::explanationAt(double y) const {
    for (const Track& track : m_tracks) {
        if (y >= track.rect.top() && y < track.rect.bottom()) {
            return track.explanation;
        }
    }
    if (y >= m_curve.top() && y < m_curve.bottom()) {
        return QObject::tr("Visual progress: how many of the last picture's colours have arrived. "
                           "The shaded area above the curve is the Speed Index.");
    }
    return {};
}

} // namespace framelens::ui
