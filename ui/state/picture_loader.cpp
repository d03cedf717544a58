#include "ui/state/picture_loader.h"

#include "framelens/app/video.h"
#include "framelens/media/frame_reader.h"
#include "framelens/media/picture_codec.h"
#include "ui/state/workbench.h"

namespace framelens::ui {
namespace {

constexpr Size largeLimit{1600, 1600};
constexpr qsizetype thumbnailCacheBytes = qsizetype{24} << 20;
constexpr qsizetype largeCacheBytes = qsizetype{64} << 20;

/// The image takes over the pixels without copying them.
QImage toImage(Picture picture) {
    auto* owned = new Picture(std::move(picture));
    return {reinterpret_cast<uchar*>(owned->pixels.data()),
            owned->size.width,
            owned->size.height,
            QImage::Format_RGB32,
            [](void* pointer) { delete static_cast<Picture*>(pointer); },
            owned};
}

} // namespace

/// The part that runs in jobs: one session's pictures, and the decoder that it keeps open.
class PictureLoader::Fetcher {
public:
    Fetcher(std::shared_ptr<store::Library> library, const Session& session, Source source,
            Quality quality)
        : m_library(std::move(library)),
          m_id(session.id),
          m_video(session.video),
          m_source(source),
          m_quality(quality) {}

    Picture fetch(int number, const Task& task) {
        const Size limit = m_quality == Quality::Large ? largeLimit : app::thumbnailLimit;
        if (m_source == Source::Screenshots) {
            return media::decodePicture(m_library->screenshot(m_id, number), limit);
        }
        if (m_quality == Quality::Thumbnail) {
            if (const std::optional<Bytes> stored = m_library->thumbnail(m_id, number)) {
                return media::decodePicture(*stored);
            }
        }
        if (!m_reader) {
            app::requireVideoFile(*m_video);
            m_reader = std::make_unique<media::FrameReader>(m_video);
        }
        return m_reader->picture(number, limit, task);
    }

private:
    std::shared_ptr<store::Library> m_library;
    SessionId m_id;
    std::shared_ptr<const Video> m_video;
    Source m_source;
    Quality m_quality;
    std::unique_ptr<media::FrameReader> m_reader;
};

PictureLoader::PictureLoader(Workbench& workbench, Quality quality)
    : m_workbench(workbench),
      m_quality(quality),
      m_cache(quality == Quality::Large ? largeCacheBytes : thumbnailCacheBytes) {
    connect(&workbench.session(), &SessionState::sessionChanged, this, &PictureLoader::reset);
    connect(&workbench.session(), &SessionState::videoChanged, this, &PictureLoader::reset);
}

PictureLoader::~PictureLoader() = default;

void PictureLoader::setSource(Source source) {
    if (source != m_source) {
        m_source = source;
        reset();
    }
}

void PictureLoader::want(std::vector<int> numbers) {
    const Session& session = m_workbench.session().session();
    const int videoFrames = session.video ? session.video->index.frameCount() : 0;
    const int count =
        m_source == Source::Video ? videoFrames : static_cast<int>(session.screenshotTimes.size());
    // object() also marks a picture as recently used, so that a wanted one is not evicted.
    std::erase_if(numbers, [&](int number) {
        return number < 0 || number >= count || m_cache.object(number) != nullptr;
    });
    m_wanted = std::move(numbers);
    loadNext();
}

QImage PictureLoader::picture(int number) const {
    const QImage* image = m_cache.object(number);
    return image ? *image : QImage();
}

void PictureLoader::reset() {
    m_jobs.cancelAll();
    m_fetcher.reset();
    m_wanted.clear();
    m_loading.reset();
    m_cache.clear();
    m_failures.clear();
}

void PictureLoader::loadNext() {
    std::erase_if(m_wanted, [this](int number) {
        return m_cache.contains(number) || m_failures.contains(number);
    });
    if (m_loading || m_wanted.empty()) {
        return;
    }
    if (!m_fetcher) {
        m_fetcher = std::make_shared<Fetcher>(m_workbench.store(), m_workbench.session().session(),
                                              m_source, m_quality);
    }
    const int number = m_wanted.front();
    m_loading = number;
    const auto finish = [this, number] {
        m_loading.reset();
        loadNext();
        Q_EMIT loaded(number);
    };
    m_jobs.submit([fetcher = m_fetcher,
                   number](const Task& task) { return toImage(fetcher->fetch(number, task)); },
                  [this, number, finish](const QImage& image) {
                      m_cache.insert(number, new QImage(image), image.sizeInBytes());
                      finish();
                  },
                  [this, number, finish](const QString& message) {
                      m_failures.insert(number, message);
                      finish();
                  });
}

} // namespace framelens::ui
