#include "ui/compare/runs/capture_tracks.h"

#include "ui/charts/samples.h"
#include "ui/session/timeline/moment.h"
#include "ui/theme/side_colors.h"
#include "ui/widgets/qt_text.h"

#include <ranges>

namespace framelens::ui {
namespace {

using enum PlotSeries::Style;

/// A freeze of seconds would flatten every other frame, so the axis stops here or a little over
/// the greatest P99, and what is taller is marked as cut off.
constexpr double usualTallestMillis = 100;

TimeScale ownScale(const AlignedRun& run, const TimeScale& scale) {
    return {{scale.range.start + run.origin, scale.range.end + run.origin}, scale.width};
}

/// Over other runs' lines, a stretch takes its side's colour and name.
void addStretches(TrackContent& content, const AlignedRun& aligned, std::optional<int> overlaidAs,
                  bool isNamed) {
    const metrics::Timeline& timeline = *aligned.run->review.timeline;
    const QColor color = overlaidAs ? theme::sideColor(aligned.run->side) : theme::colors().dim;
    const auto add = [&](const QString& what, const QBrush& brush,
                         const std::vector<TimeRange>& ranges) {
        const QString name = overlaidAs ? aligned.run->name + ": " + what.toLower() : what;
        content.stretches.push_back(
            {isNamed ? name : QString(), brush, ranges, aligned.origin, overlaidAs.value_or(0)});
    };
    // Crossed, so that both show where two runs leave out the same time.
    const Qt::BrushStyle hatch =
        overlaidAs.value_or(0) % 2 == 0 ? Qt::BDiagPattern : Qt::FDiagPattern;
    add(QObject::tr("Idle"), theme::withAlpha(color, 0.1), timeline.idle);
    add(QObject::tr("Excluded"), QBrush(theme::withAlpha(color, 0.3), hatch), timeline.excluded);
    add(QObject::tr("Lost"), theme::withAlpha(color, 0.26), timeline.stream->lost);
}

/// Where two lines coincide, the first shows around the second.
double lineWidth(std::size_t index, bool isOverlaid) {
    return isOverlaid && index == 0 ? 2.25 : 1.25;
}

/// Each pixel's longest frame. Idle, lost and excluded time is a gap.
std::vector<Sample> longestFrames(const AlignedRun& run, const TimeScale& scale) {
    const std::vector<metrics::EnvelopeColumn> columns =
        run.run->envelope->columns(ownScale(run, scale).range, scale.width);
    std::vector<Sample> samples;
    for (int x = 0; x < std::ssize(columns); ++x) {
        const Nanos longest = columns[x].longest;
        samples.push_back({{scale.timeAt(x), scale.timeAt(x + 1)},
                           longest > Nanos{} ? std::optional(toMillis(longest)) : std::nullopt});
    }
    return samples;
}

} // namespace

TrackContent comparedFps(std::span<const AlignedRun> runs, std::optional<std::size_t> only,
                         const TimeScale& scale) {
    TrackContent content{.unit = "fps"};
    double most = 0;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const LoadedRun& run = *runs[i].run;
        std::vector<Sample> samples;
        samples.reserve(run.review.whole.seconds.size());
        for (const metrics::Second& second : run.review.whole.seconds) {
            samples.push_back({second.range, second.fps});
            most = std::max(most, second.fps.value_or(0));
        }
        if (only.value_or(i) != i) {
            continue;
        }
        const QColor color = theme::sideColor(run.side);
        content.series.push_back(
            {Line, color, lineWidth(i, !only), linePoints(samples, ownScale(runs[i], scale))});
        addStretches(content, runs[i], only ? std::nullopt : std::optional(static_cast<int>(i)),
                     true);
        if (!only) {
            content.legend.push_back({run.name, color, true});
        }
    }
    // In front, since a legend that is too long loses its first entries.
    for (const Stretches& stretches : std::views::reverse(content.stretches)) {
        if (!only && !stretches.ranges.empty()) {
            QBrush swatch = stretches.brush;
            swatch.setColor(theme::withAlpha(swatch.color(), 2.5 * swatch.color().alphaF()));
            content.legend.insert(content.legend.begin(), {stretches.name, swatch});
        }
    }
    content.maximum = std::max(10.0, std::ceil(most / 10) * 10);
    return content;
}

TrackContent comparedFrameTimes(std::span<const AlignedRun> runs, std::optional<std::size_t> only,
                                const TimeScale& scale) {
    std::vector<std::vector<Sample>> samples;
    double longest = 0;
    double tallest = usualTallestMillis;
    for (const AlignedRun& run : runs) {
        samples.push_back(longestFrames(run, scale));
        for (const Sample& sample : samples.back()) {
            longest = std::max(longest, sample.value.value_or(0));
        }
        const double p99 = run.run->review.whole.values[metrics::Metric::FrameP99].value_or(0);
        tallest = std::max(tallest, 1.5 * p99);
    }
    TrackContent content{.maximum = roundCeiling(std::min(1.1 * longest, tallest)), .unit = "ms"};
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (only.value_or(i) != i) {
            continue;
        }
        const QColor color = theme::sideColor(runs[i].run->side);
        PlotSeries line{Line, color, lineWidth(i, !only) - 0.25};
        PlotSeries cutOff{CutOffs, color};
        for (int x = 0; x < std::ssize(samples[i]); ++x) {
            std::optional<double>& value = samples[i][x].value;
            if (value && *value > content.maximum) {
                cutOff.points.emplace_back(x + 0.5, *value);
                value = content.maximum;
            }
        }
        line.points = linePoints(samples[i], scale);
        content.series.push_back(std::move(line));
        content.series.push_back(std::move(cutOff));
        addStretches(content, runs[i], only ? std::nullopt : std::optional(static_cast<int>(i)),
                     false);
    }
    return content;
}

QString valuesAt(const AlignedRun& run, Nanos time) {
    if (time < run.span().start) {
        return QObject::tr("Not yet begun");
    }
    if (time > run.span().end) {
        return QObject::tr("Ended");
    }
    const Moment moment = momentAt(run.run->review, time + run.origin);
    return dotted({moment.fps, moment.frameTime, moment.isOrdinary ? QString() : moment.state});
}

} // namespace framelens::ui
