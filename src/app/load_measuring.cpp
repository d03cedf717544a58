#include "src/app/load_measuring.h"

#include "framelens/app/edit.h"
#include "framelens/app/video.h"
#include "framelens/media/frame_reader.h"
#include "framelens/media/picture_codec.h"
#include "framelens/media/video_scan.h"
#include "src/app/load_figures.h"

#include <fmt/core.h>

namespace framelens::app {
namespace {

constexpr double readingShare = 0.9;

double shareDone(const LoadSpan& span, FrameNumber frame) {
    return readingShare * (frame - span.startFrame) / (span.endFrame + 1 - span.startFrame);
}

/// Opens the video only if a picture is asked for.
LoadPictures::Source videoSource(const Session& session, const Task& task) {
    return [video = session.video, reader = std::shared_ptr<media::FrameReader>(),
            quiet = task.part(1, 1)](FrameNumber frame) mutable {
        reader = reader ? reader : std::make_shared<media::FrameReader>(video);
        return reader->colours(frame, quiet);
    };
}

/// Remembers the orange area of the frame before a load or, if its start was picked a little
/// later, of the recording's first.
class Crop {
public:
    void lookAt(const ColourFrame& frame) {
        if (const std::optional<vision::PixelBox> marker = vision::findMarker(frame)) {
            m_box = marker;
            m_frameSize = frame.size();
        }
    }

    std::optional<vision::PixelBox> of(const ColourFrame& first) const {
        return first.size() == m_frameSize ? m_box : std::nullopt;
    }

private:
    std::optional<vision::PixelBox> m_box;
    Size m_frameSize;
};

Picture screenshotOf(const OpenSession& open, FrameNumber number) {
    const Bytes file = open.screenshot(number);
    try {
        return media::decodePicture(file);
    } catch (const Error& failure) {
        Problem problem = failure.problem();
        problem.file = open.session.origin.path;
        problem.cause = fmt::format("Screenshot {}, at {:.0f} ms: {}", number,
                                    toMillis(open.session.screenshotTimes[number]), problem.cause);
        throw Error(std::move(problem));
    }
}

SceneLoad measureScreenshots(const OpenSession& open, const LoadSpan& span, const Task& task) {
    const Session& session = open.session;
    const auto count = static_cast<FrameNumber>(session.screenshotTimes.size());
    if (span.startFrame < 0 || span.endFrame < span.startFrame || span.endFrame >= count) {
        throw Error(
            {.file = session.origin.path,
             .cause = fmt::format("No load runs from screenshot {} to {}.", span.startFrame,
                                  span.endFrame),
             .remedy = fmt::format("Choose a start and a later end from 0 to {}.", count - 1)});
    }
    const LoadPictures::Source source = [&](FrameNumber number) {
        Picture picture = screenshotOf(open, std::max(number, 0));
        if (number == blankFrame) {
            std::ranges::fill(picture.pixels, 0xFFFFFFFF);
        }
        return colourFrameOf(picture);
    };
    const FrameNumber start = startsBlank(session, span) ? blankFrame : span.startFrame;
    LoadPictures pictures(start, source(start), std::nullopt, session.annotations.areas,
                          LoadPictures::Noise::Kept);
    for (FrameNumber number = start + 1; number <= span.endFrame; ++number) {
        task.report(shareDone(span, number));
        pictures.add(number, source(number));
    }
    return loadFrom(pictures, source, session, span, task.part(readingShare, 1));
}

} // namespace

SceneLoad measureVideoLoad(const Session& session, const LoadSpan& span, FrameTape& tape,
                           const Task& task) {
    sceneBetween(*session.video, span.startFrame, span.endFrame); // Refuses impossible frames.
    requireVideoFile(*session.video);
    std::optional<media::FrameReader> reader;
    const auto read = [&](FrameNumber frame) {
        const double done = shareDone(span, std::max(frame, span.startFrame));
        if (tape.holds(frame)) {
            task.report(done);
            return tape.play(frame);
        }
        if (!reader) {
            reader.emplace(session.video);
        }
        return reader->colours(frame, task.part(done, done));
    };
    Crop crop;
    crop.lookAt(read(0));
    if (span.startFrame > 1) {
        crop.lookAt(read(span.startFrame - 1));
    }
    const ColourFrame first = read(span.startFrame);
    LoadPictures pictures(span.startFrame, first, crop.of(first), session.annotations.areas,
                          LoadPictures::Noise::Folded);
    for (FrameNumber frame = span.startFrame + 1; frame <= span.endFrame; ++frame) {
        pictures.add(frame, read(frame));
    }
    return loadFrom(pictures, videoSource(session, task), session, span,
                    task.part(readingShare, 1));
}

SceneLoad measureLoad(const OpenSession& session, const LoadSpan& span, const Task& task) {
    FrameTape blank;
    return session.session.video ? measureVideoLoad(session.session, span, blank, task)
                                 : measureScreenshots(session, span, task);
}

void adoptIndex(Session& session, VideoIndex index) {
    session.video = std::make_shared<const Video>(
        Video{session.video->path, session.video->fingerprint, std::move(index)});
}

SceneLoad measureLoadWhileVerifying(Session& session, const LoadSpan& span, const Task& task) {
    Crop crop;
    std::optional<LoadPictures> pictures;
    FrameNumber next = 0;
    const auto visit = [&](const media::ScannedFrame& scanned) {
        const FrameNumber frame = next++;
        if (frame == 0 || frame == span.startFrame - 1) {
            crop.lookAt(scanned.colours());
        }
        if (frame == span.startFrame) {
            const ColourFrame first = scanned.colours();
            pictures.emplace(frame, first, crop.of(first), session.annotations.areas,
                             LoadPictures::Noise::Folded);
        } else if (pictures && frame <= span.endFrame) {
            pictures->add(frame, scanned.colours());
        }
    };
    adoptIndex(session, media::scanVideo(session.video->path, visit, task.part(0, readingShare)));
    sceneBetween(*session.video, span.startFrame, span.endFrame); // Refuses impossible frames.
    const Task rest = task.part(readingShare, 1);
    return loadFrom(*pictures, videoSource(session, rest), session, span, rest);
}

SceneLoad measureMarkedLoad(Session& session, MarkedLoad& marked, const Task& task) {
    adoptIndex(session, marked.index);
    return loadFrom(marked.pictures, videoSource(session, task), session,
                    {.startFrame = marked.start(), .endFrame = marked.end()}, task);
}

} // namespace framelens::app
