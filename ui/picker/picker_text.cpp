#include "ui/picker/picker_text.h"

#include "framelens/core/text.h"
#include "ui/picker/frame_timing.h"
#include "ui/widgets/qt_text.h"

#include <QObject>

namespace framelens::ui {
namespace {

QString millisNumber(Nanos time) {
    const double millis = toMillis(time);
    return toQt(numberText(millis, millis > 0 && millis < 9.95 ? 1 : 0));
}

} // namespace

QString millisText(Nanos time) {
    return QObject::tr("%1 ms").arg(millisNumber(time));
}

QString momentText(Nanos time) {
    return time < std::chrono::minutes(1)
               ? QObject::tr("%1 s").arg(toQt(numberText(toSeconds(time), 3)))
               : toQt(clockText(time, 3));
}

QString frameTimeText(const VideoIndex& index, FrameNumber frame) {
    const std::optional<Nanos> gap = gapBefore(index, frame);
    return dotted({momentText(index.times.at(frame)),
                   gap ? QObject::tr("%1 since the last").arg(millisText(*gap)) : QString()});
}

QString videoSubtitle(const VideoIndex& index, const Folding* folding) {
    QString pace;
    if (const std::optional<double> rate = constantRate(index)) {
        pace = QObject::tr("constant %1 fps").arg(std::round(*rate * 100) / 100);
    } else if (index.frameCount() > 1) {
        pace = QObject::tr("variable frame rate");
    }
    QString frames = toQt(countText(index.times.size(), "frame"));
    if (folding) {
        const auto kept = static_cast<double>(folding->kept().size());
        frames = QObject::tr("%1, %2 kept").arg(frames, toQt(numberText(kept)));
    }
    return dotted({QString("%1 × %2").arg(index.size.width).arg(index.size.height), pace, frames});
}

ResolutionText resolutionText(const VideoIndex& index, const Scene& scene) {
    const std::optional<Nanos> start = gapBefore(index, scene.startFrame);
    const std::optional<Nanos> end = gapBefore(index, scene.endFrame);
    if (!end) {
        return {};
    }
    if (!start) {
        return {.gaps = QObject::tr("Starts on the first frame, so the touch may be earlier. "
                                    "Frame gap before the end: %1.")
                            .arg(millisText(*end))};
    }
    if (millisNumber(*start) == millisNumber(*end)) {
        return {.margin = "± " + millisNumber(*end),
                .gaps = QObject::tr("Frames are %1 apart at both ends.").arg(millisText(*end))};
    }
    return {.gaps = QObject::tr("Frames are %1 apart at the start\nand %2 at the end.")
                        .arg(millisText(*start), millisText(*end))};
}

} // namespace framelens::ui
