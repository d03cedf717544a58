#include "ui/session/pictures/session_pictures.h"

#include "framelens/app/video_frames.h"

namespace framelens::ui {

std::optional<PictureLoader::Source> pictureSource(const Session& session) {
    if (!session.screenshotTimes.empty()) {
        return PictureLoader::Source::Screenshots;
    }
    return session.video ? std::optional(PictureLoader::Source::Video) : std::nullopt;
}

std::optional<TimedPicture> pictureAt(const Session& session, Nanos time) {
    int number = 0;
    if (const std::vector<Nanos>& times = session.screenshotTimes; !times.empty()) {
        auto nearest = std::ranges::lower_bound(times, time);
        if (nearest == times.end() ||
            (nearest != times.begin() && time - *(nearest - 1) <= *nearest - time)) {
            --nearest;
        }
        number = static_cast<int>(nearest - times.begin());
    } else if (session.video) {
        number = session.video->index.frameAt(app::videoClockOf(session).toVideo(time));
    } else {
        return std::nullopt;
    }
    return TimedPicture{number, pictureTime(session, number)};
}

Nanos pictureTime(const Session& session, int number) {
    return session.screenshotTimes.empty()
               ? app::videoClockOf(session).toSession(session.video->index.times.at(number))
               : session.screenshotTimes.at(number);
}

QSize expectedPictureSize(const Session& session) {
    if (pictureSource(session) == PictureLoader::Source::Video) {
        return {session.video->index.size.width, session.video->index.size.height};
    }
    return {16, 9};
}

} // namespace framelens::ui
