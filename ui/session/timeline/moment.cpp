#include "ui/session/timeline/moment.h"

#include "framelens/core/text.h"
#include "framelens/report/drop_text.h"
#include "ui/session/timeline/time_text.h"
#include "ui/widgets/qt_text.h"

namespace framelens::ui {
namespace {

bool holds(const std::vector<TimeRange>& ranges, Nanos time) {
    const auto found = std::ranges::lower_bound(ranges, time, {}, &TimeRange::end);
    return found != ranges.end() && found->contains(time);
}

void describeSecond(Moment& moment, const std::vector<metrics::Second>& seconds, Nanos time) {
    const auto second = std::ranges::partition_point(
        seconds, [&](const metrics::Second& one) { return one.range.end < time; });
    if (second == seconds.end()) {
        return;
    }
    moment.rate = second->fps;
    if (const std::optional<double> fps = second->fps) {
        moment.fps = toQt(numberText(*fps, *fps == std::round(*fps) ? 0 : 1) + " fps");
    }
    if (second->janks) {
        moment.janks = toQt(countText(*second->janks, "jank"));
    }
}

void setState(Moment& moment, const QString& state, Tone tone) {
    moment.state = state;
    moment.stateTone = tone;
    moment.isOrdinary = false;
}

void describeFrame(Moment& moment, const metrics::Timeline& timeline, std::size_t frame) {
    const Stream& stream = *timeline.stream;
    moment.frame = toQt(numberText(static_cast<double>(frame + 1)));
    moment.frameTime = frameTimeText(stream.frameTimes[frame]);
    if (!stream.drawTimes.empty() && stream.drawTimes[frame] != unknownDrawTime) {
        moment.drawTime = frameTimeText(stream.drawTimes[frame]);
    }
    if (!stream.jankCauses.empty()) {
        moment.cause =
            toQt(report::causesText(metrics::jankCausesIn({&stream.jankCauses[frame], 1})));
    }
    const metrics::FrameVerdict& verdict = timeline.verdicts[frame];
    if (verdict.state == metrics::FrameState::Idle) {
        setState(moment, QObject::tr("Idle"), Tone::Dim);
    } else if (verdict.perfDogJank) {
        setState(moment, verdict.bigJank ? QObject::tr("Big jank") : QObject::tr("PerfDog jank"),
                 Tone::Bad);
    } else if (verdict.jank) {
        setState(moment, QObject::tr("Jank"), Tone::Warning);
    }
}

} // namespace

Moment momentAt(const app::Review& review, Nanos time) {
    if (!review.timeline) {
        return {};
    }
    const metrics::Timeline& timeline = *review.timeline;
    // A range leaves out its start, yet the cursor there means the first frame.
    time = std::max(time, timeline.stream->span().start + Nanos{1});
    Moment moment{.state = QObject::tr("Drawing")};
    describeSecond(moment, review.whole.seconds, time);
    if (const std::optional<std::size_t> frame = timeline.frameAt(time)) {
        describeFrame(moment, timeline, *frame);
    }
    if (holds(timeline.stream->lost, time)) {
        setState(moment, QObject::tr("Lost"), Tone::Dim);
    } else if (holds(timeline.excluded, time)) {
        setState(moment, QObject::tr("Excluded"), Tone::Dim);
    }
    return moment;
}

QString cursorText(Nanos time) {
    return QObject::tr("Cursor %1").arg(toQt(clockText(time, 3)));
}

QString cursorLine(const app::Review& review, Nanos time) {
    if (!review.timeline) {
        return {};
    }
    const Moment moment = momentAt(review, time);
    const QString second = dotted({moment.fps, moment.janks});
    return dotted({cursorText(time),
                   moment.frame.isEmpty() ? QString() : QObject::tr("frame %1").arg(moment.frame),
                   moment.frameTime, moment.isOrdinary ? QString() : moment.state, moment.cause,
                   second.isEmpty() ? QString() : QObject::tr("this second: %1").arg(second)});
}

} // namespace framelens::ui
