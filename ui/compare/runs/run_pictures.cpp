#include "ui/compare/runs/run_pictures.h"

#include "framelens/app/video.h"
#include "framelens/media/picture_codec.h"
#include "ui/state/picture_loader.h"
#include "ui/widgets/qt_text.h"

namespace framelens::ui {
namespace {

/// A still stretch has thumbnails only at its ends. This is a minute of one, at 60 FPS.
constexpr int farthestStandIn = 3600;

} // namespace

RunPictures::RunPictures(std::shared_ptr<store::Library> library, const LoadedRun& run,
                         PictureFetcher::Decoding decoding)
    : m_isStored(run.session().id != SessionId{}),
      m_video(std::move(library), run.session(), decoding) {
    if (!run.scene && !run.session().screenshotTimes.empty()) {
        m_screenshot = run.open.screenshot;
    }
}

Shot RunPictures::picture(int number, Size limit, const Task& task) {
    try {
        return {m_screenshot ? toImage(media::decodePicture(m_screenshot(number), limit))
                             : m_video.frame(number, limit, task),
                number};
    } catch (const Error& error) {
        return standIn(number, toQt(error.what()), task);
    }
}

Shot RunPictures::thumbnail(FrameNumber frame, const Task& task) {
    const QImage stored = m_isStored ? m_video.storedThumbnail(frame) : QImage();
    return stored.isNull() ? picture(frame, app::thumbnailLimit, task) : Shot{stored, frame};
}

Shot RunPictures::standIn(FrameNumber frame, const QString& failure, const Task& task) const {
    if (m_isStored && !m_screenshot) {
        for (int earlier = frame; earlier >= std::max(0, frame - farthestStandIn); --earlier) {
            task.checkpoint();
            if (const QImage stored = m_video.storedThumbnail(earlier); !stored.isNull()) {
                return {stored, earlier, true, failure};
            }
        }
    }
    return {.number = frame, .failure = failure};
}

} // namespace framelens::ui
