#include "ui/session/drops/nearest_picture.h"

#include "framelens/core/text.h"
#include "ui/session/timeline/time_text.h"
#include "ui/widgets/qt_text.h"

namespace framelens::ui {
namespace {

constexpr Nanos nearEnough = std::chrono::seconds(2);

/// A video's frame stays on screen until the next, however long that takes.
bool isFilmed(const Session& session, Nanos moment) {
    return pictureSource(session) == PictureLoader::Source::Video &&
           pictureTime(session, 0) <= moment &&
           moment <= pictureTime(session, session.video->index.frameCount() - 1);
}

} // namespace

QString NearestPicture::distance() const {
    return (picture.time < moment ? QObject::tr("%1 earlier") : QObject::tr("%1 later"))
        .arg(lengthText(abs(picture.time - moment)));
}

QString NearestPicture::caption() const {
    return isFar ? QObject::tr("Taken %1").arg(distance())
                 : QObject::tr("On screen at %1").arg(toQt(clockText(picture.time, 3)));
}

QString NearestPicture::description() const {
    const QString taken = toQt(clockText(picture.time, 3));
    if (isFar) {
        return QObject::tr("None of this moment. The nearest is from %1, %2.")
            .arg(taken, distance());
    }
    return abs(picture.time - moment) < std::chrono::milliseconds(1)
               ? QObject::tr("From %1").arg(taken)
               : QObject::tr("From %1, %2 than %3")
                     .arg(taken, distance(), toQt(clockText(moment, 3)));
}

std::optional<NearestPicture> nearestPicture(const Session& session, Nanos moment,
                                             TimeRange subject) {
    const std::optional<TimedPicture> timed = pictureAt(session, moment);
    if (!timed) {
        return std::nullopt;
    }
    return NearestPicture{*timed, moment,
                          abs(timed->time - moment) > nearEnough &&
                              !subject.contains(timed->time) && !isFilmed(session, moment)};
}

} // namespace framelens::ui
