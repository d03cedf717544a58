#include "ui/picker/picker_text.h"

#include "framelens/core/text.h"
#include "ui/picker/frame_timing.h"
#include "ui/widgets/qt_text.h"

#include <QObject>

namespace framelens::ui {

QString millisNumber(Nanos time) {
    const double millis = toMillis(time);
    return toQt(numberText(millis, millis > 0 && millis < 9.95 ? 1 : 0));
}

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

QString slowMotionText(double timeScale) {
    if (timeScale == 1) {
        return {};
    }
    const QString pattern = timeScale < 1 ? QObject::tr("slow motion %1×, timed in real time")
                                          : QObject::tr("sped up %1×, timed in real time");
    return pattern.arg(std::round(std::max(timeScale, 1 / timeScale) * 100) / 100);
}

ResolutionText resolutionText(const VideoIndex& index, const Scene& scene) {
    const std::optional<Nanos> start = gapBefore(index, scene.startFrame);
    const std::optional<Nanos> end = gapBefore(index, scene.endFrame);
    if (!end) {
        return {};
    }
    const Nanos atEnd = scene.real(*end);
    if (!start) {
        return {.margin = "± " + millisNumber(atEnd),
                .gaps = QObject::tr("Starts on the first frame; nothing earlier is shown.")};
    }
    const Nanos atStart = scene.real(*start);
    const auto [shorter, longer] = std::minmax(atStart, atEnd);
    return {.margin = "± " + millisNumber(longer),
            .gaps = longer <= shorter * 3 / 2
                        ? QString()
                        : QObject::tr("Frames are %1 apart at the start\nand %2 at the end.")
                              .arg(millisText(atStart), millisText(atEnd))};
}

QString sceneDetails(const VideoIndex& index, const Scene& scene) {
    QString firstChange;
    if (scene.firstChangeFrame && *scene.firstChangeFrame < index.frameCount()) {
        const Nanos delay = scene.real(index.times.at(*scene.firstChangeFrame) - scene.startTime);
        firstChange = QObject::tr("First change %1").arg(millisText(delay));
    }
    return dotted({firstChange, slowMotionText(scene.timeScale)});
}

StatusText statusText(const Scene& scene) {
    const QString reason = toQt(scene.reason);
    if (scene.status == SceneStatus::Confirmed) {
        return {QObject::tr("Confirmed"), Tone::Good};
    }
    if (scene.status == SceneStatus::Excluded) {
        return {reason.isEmpty() ? QObject::tr("Excluded")
                                 : QObject::tr("Excluded: %1").arg(reason)};
    }
    if (scene.confidence >= highConfidence) {
        return {QObject::tr("Proposed, high confidence")};
    }
    return {QObject::tr("Check: %1").arg(reason.isEmpty() ? QObject::tr("low confidence") : reason),
            Tone::Warning};
}

StatusText missingText(bool isAwaited) {
    return isAwaited ? StatusText{QObject::tr("Not searched yet")}
                     : StatusText{QObject::tr("Not found: mark or exclude it"), Tone::Warning};
}

bool isTimed(const Scene* scene) {
    return scene && (scene->status != SceneStatus::Excluded || scene->startFrame < scene->endFrame);
}

} // namespace framelens::ui
