#include "src/report/charts/pictures.h"

#include "framelens/app/video.h"
#include "framelens/app/video_frames.h"
#include "framelens/core/text.h"
#include "framelens/media/frame_reader.h"
#include "framelens/media/picture_codec.h"

#include <algorithm>
#include <utility>

namespace framelens::report {
namespace {

/// Twice the largest that a picture is drawn, so that it is sharp in print.
constexpr Size pictureLimit{400, 400};
constexpr double gap = 8;
constexpr double tallest = 190;

struct Shot {
    std::string label;
    std::function<Picture()> read; ///< Throws Error.
    std::optional<Color> outline;
};

Size turned(Size size, int quarterTurns) {
    return quarterTurns % 2 == 0 ? size : Size{size.height, size.width};
}

/// Clockwise.
Picture turned(Picture picture, int quarterTurns) {
    for (int turn = 0; turn < (quarterTurns & 3); ++turn) {
        const auto [width, height] = picture.size;
        Picture next{{height, width}, picture.pixels};
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                next.pixels[x * height + (height - 1 - y)] = picture.pixels[y * width + x];
            }
        }
        picture = std::move(next);
    }
    return picture;
}

int columnsFor(Size upright, const Session& session) {
    const Size size = turned(upright, session.view.quarterTurns);
    return size.width > size.height ? 5 : 8;
}

Chart pictureRow(const std::vector<Shot>& shots, int columns, const Session& session,
                 const Task& task) {
    const double width = (pageWidth + gap) / columns - gap;
    Chart chart{.drawing = {.width = pageWidth}};
    std::vector<std::optional<Image>> images;
    double height = 40;
    for (const Shot& shot : shots) {
        task.checkpoint();
        try {
            const Picture picture = turned(shot.read(), session.view.quarterTurns);
            const Size size = picture.size;
            const double scale = std::min(width / size.width, tallest / size.height);
            images.emplace_back(
                Image{{0, 0, scale * size.width, scale * size.height}, media::encodeJpeg(picture)});
            height = std::max(height, scale * size.height);
        } catch (const Error& error) {
            images.emplace_back();
            chart.caption = error.problem().cause;
        }
    }
    for (std::size_t i = 0; i < shots.size(); ++i) {
        const double middle = static_cast<double>(i) * (width + gap) + width / 2;
        Rect rect = images[i] ? images[i]->rect : Rect{0, 0, width, height};
        rect.x = middle - rect.width / 2;
        rect.y = 2 + (height - rect.height) / 2;
        if (images[i]) {
            chart.drawing.add(Image{rect, std::move(images[i]->jpeg)});
        }
        const std::optional<Color> outline = shots[i].outline;
        chart.drawing.add(Lines{{{{rect.x, rect.y},
                                  {rect.right(), rect.y},
                                  {rect.right(), rect.bottom()},
                                  {rect.x, rect.bottom()},
                                  {rect.x, rect.y}}},
                                outline.value_or(ink::line),
                                outline ? 2 : 0.6});
        chart.drawing.add(Text{{middle, height + 17},
                               shots[i].label,
                               outline.value_or(ink::dim),
                               Align::Centre,
                               outline.has_value()});
    }
    chart.drawing.height = height + 22;
    return chart;
}

/// Opens the video at the first frame asked for, so that a failure counts as that picture's.
std::function<Picture(FrameNumber)> framesOf(const Session& session, const Task& task) {
    return [video = session.video, &task,
            reader = std::shared_ptr<media::FrameReader>()](FrameNumber frame) mutable {
        if (!reader) {
            reader = std::make_shared<media::FrameReader>(video);
        }
        return reader->picture(frame, pictureLimit, task);
    };
}

Nanos middleOf(TimeRange range, int column, int columns) {
    return range.start + range.length() * (2 * column + 1) / (2 * columns);
}

Chart screenshotRow(const app::OpenSession& open, TimeRange range, const Task& task) {
    const std::vector<Nanos>& times = open.session.screenshotTimes;
    const auto read = [&](std::size_t index) {
        return media::decodePicture(open.screenshot(index), pictureLimit);
    };
    int columns = 0;
    try {
        columns = columnsFor(read(times.size() / 2).size, open.session);
    } catch (const Error&) {
        columns = columnsFor({}, open.session);
    }
    std::vector<Shot> shots;
    std::optional<std::size_t> previous;
    for (int column = 0; column < columns; ++column) {
        const Nanos moment = middleOf(range, column, columns);
        const auto distance = [&](Nanos time) { return std::chrono::abs(time - moment); };
        const std::size_t index = std::ranges::min_element(times, {}, distance) - times.begin();
        if (std::exchange(previous, index) != index) {
            shots.push_back({clockText(times[index]), [=] { return read(index); }});
        }
    }
    return pictureRow(shots, columns, open.session, task);
}

Chart videoRow(const Session& session, TimeRange range, const Task& task) {
    const VideoIndex& index = session.video->index;
    const app::VideoClock clock = app::videoClockOf(session);
    const TimeRange filmed = range.clippedTo({clock.offset, clock.toSession(index.times.back())});
    if (filmed.empty() || app::videoFileProblem(*session.video)) {
        return {};
    }
    const auto read = framesOf(session, task);
    const int columns = columnsFor(index.size, session);
    std::vector<Shot> shots;
    for (int column = 0; column < columns; ++column) {
        const Nanos moment = middleOf(filmed, column, columns);
        shots.push_back({clockText(moment, 1),
                         [&, moment] { return read(index.frameAt(clock.toVideo(moment))); }});
    }
    return pictureRow(shots, columns, session, task);
}

Drawing thumbnailOf(const Shot& shot, int quarterTurns) {
    constexpr double width = 104;
    Drawing drawing{.width = width};
    std::string label = shot.label;
    try {
        const Picture picture = turned(shot.read(), quarterTurns);
        const double scale = width / std::max(picture.size.width, picture.size.height);
        drawing.height = scale * picture.size.height;
        drawing.add(
            Image{{0, 0, scale * picture.size.width, drawing.height}, media::encodeJpeg(picture)});
    } catch (const Error&) {
        label = "unreadable";
    }
    drawing.add(Text{{0, drawing.height + 12}, label});
    drawing.height += 15;
    return drawing;
}

} // namespace

std::vector<Drawing> thumbnailsAt(const app::OpenSession& open, const std::vector<Nanos>& moments,
                                  const Task& task) {
    const Session& session = open.session;
    const std::vector<Nanos>& times = session.screenshotTimes;
    if (times.empty() && (!session.video || app::videoFileProblem(*session.video))) {
        return {};
    }
    const auto readFrame = framesOf(session, task);
    const auto shotAt = [&](Nanos moment) -> Shot {
        if (times.empty()) {
            const app::VideoClock clock = app::videoClockOf(session);
            const FrameNumber frame = session.video->index.frameAt(clock.toVideo(moment));
            return {clockText(clock.toSession(session.video->index.times.at(frame)), 1),
                    [&, frame] { return readFrame(frame); }};
        }
        const auto distance = [&](Nanos time) { return std::chrono::abs(time - moment); };
        const std::size_t index = std::ranges::min_element(times, {}, distance) - times.begin();
        return {clockText(times[index], 1),
                [&, index] { return media::decodePicture(open.screenshot(index), pictureLimit); }};
    };
    std::vector<Drawing> drawings;
    for (const Nanos moment : moments) {
        task.checkpoint();
        drawings.push_back(thumbnailOf(shotAt(moment), session.view.quarterTurns));
    }
    return drawings;
}

Chart screenshotsChart(const app::OpenSession& open, TimeRange range, std::string title,
                       const Task& task) {
    Chart chart = !open.session.screenshotTimes.empty() ? screenshotRow(open, range, task)
                  : open.session.video                  ? videoRow(open.session, range, task)
                                                        : Chart();
    chart.title = std::move(title);
    return chart;
}

Chart filmstripChart(const Session& session, const Filmstrip& strip, const store::Library* library,
                     const Task& task) {
    if (!session.video) {
        return {};
    }
    const Scene& scene = strip.scene;
    const VideoIndex& index = session.video->index;
    const bool hasFile = !app::videoFileProblem(*session.video);
    const auto decode = framesOf(session, task);
    const auto read = [&](FrameNumber frame) {
        if (hasFile) {
            return decode(frame);
        }
        const bool isStored = library != nullptr && session.id != SessionId{};
        const auto kept = isStored ? library->thumbnail(session.id, frame) : std::nullopt;
        if (!kept) {
            throw Error({.cause = "The video is not in its place, so it has no pictures here."});
        }
        return media::decodePicture(*kept);
    };
    const auto millis = [](Nanos time) { return numberText(toMillis(time)) + " ms"; };

    const int columns = columnsFor(index.size, session);
    std::vector<Shot> shots{{"Start", [&] { return read(scene.startFrame); }, ink::good}};
    for (int column = 1; column < columns && hasFile; ++column) {
        const Nanos elapsed = strip.length * column / (columns - 1);
        if (elapsed >= scene.responseTime()) {
            break;
        }
        const FrameNumber frame =
            index.frameAt(scene.startTime + fromSeconds(toSeconds(elapsed) / scene.timeScale));
        shots.push_back({millis(elapsed), [&, frame] { return read(frame); }});
    }
    shots.push_back({"End, " + millis(scene.responseTime()), [&] { return read(scene.endFrame); },
                     ink::second});
    Chart chart = pictureRow(shots, columns, session, task);
    chart.title = strip.title;
    return chart;
}

} // namespace framelens::report
