#include "ui/state/picture_fetcher.h"

#include "framelens/app/video.h"
#include "framelens/media/frame_reader.h"
#include "framelens/media/picture_codec.h"
#include "ui/state/picture_loader.h"

namespace framelens::ui {

PictureFetcher::PictureFetcher(std::shared_ptr<store::Library> library, const Session& session,
                               Decoding decoding)
    : m_library(std::move(library)),
      m_id(session.id),
      m_video(session.video),
      m_decoding(decoding) {}

PictureFetcher::~PictureFetcher() = default;

QImage PictureFetcher::storedThumbnail(FrameNumber frame) const {
    const std::optional<Bytes> stored = m_library->thumbnail(m_id, frame);
    return stored ? toImage(media::decodePicture(*stored)) : QImage();
}

QImage PictureFetcher::frame(FrameNumber frame, Size limit, const Task& task) {
    if (!m_reader) {
        app::requireVideoFile(*m_video);
        m_reader = std::make_unique<media::FrameReader>(m_video, m_decoding.cacheBytes,
                                                        m_decoding.threads);
    }
    return toImage(m_reader->picture(frame, limit, task));
}

QImage PictureFetcher::storedScreenshot(int index, Size limit) const {
    return toImage(media::decodePicture(m_library->screenshot(m_id, index), limit));
}

} // namespace framelens::ui
