#include "ui/state/picture_loader.h"

#include "framelens/app/video.h"
#include "ui/state/picture_budget.h"
#include "ui/state/picture_fetcher.h"
#include "ui/state/workbench.h"

#include <algorithm>

namespace framelens::ui {
namespace {

constexpr Size largeLimit{1600, 1600};

constexpr std::chrono::milliseconds slowLoad{100};
/// How long a decoder is kept. Large pictures are stepped through; thumbnails come in bursts.
constexpr std::chrono::seconds largeIdleTime{30};
constexpr std::chrono::seconds thumbnailIdleTime{1};
/// Decoding a frame this near a wanted one is most of the way to that one too.
constexpr int nearby = 16;

/// The large pictures' share goes half to them, and half to the frames that their decoder keeps.
qsizetype cacheBytes(const Session& session, PictureLoader::Quality quality) {
    const PictureBudget budget = pictureBudget(session.video ? session.video->index.size : Size{});
    return static_cast<qsizetype>(quality == PictureLoader::Quality::Large ? budget.large / 2
                                                                           : budget.thumbnails);
}

PictureFetcher::Decoding decodingFor(const Session& session, PictureLoader::Quality quality) {
    if (quality == PictureLoader::Quality::Thumbnail || !session.video) {
        return {};
    }
    const PictureBudget budget = pictureBudget(session.video->index.size);
    return {budget.large / 2, budget.decoderThreads};
}

} // namespace

QImage toImage(Picture picture) {
    auto* owned = new Picture(std::move(picture));
    return {reinterpret_cast<uchar*>(owned->pixels.data()),
            owned->size.width,
            owned->size.height,
            QImage::Format_RGB32,
            [](void* pointer) { delete static_cast<Picture*>(pointer); },
            owned};
}

/// The part that runs in jobs.
class PictureLoader::Fetcher : public PictureFetcher {
public:
    Fetcher(std::shared_ptr<store::Library> library, const Session& session, Source source,
            Quality quality)
        : PictureFetcher(std::move(library), session, decodingFor(session, quality)),
          m_source(source),
          m_limit(quality == Quality::Large ? largeLimit : app::thumbnailLimit) {}

    QImage decode(int number, const Task& task) {
        return m_source == Source::Screenshots ? storedScreenshot(number, m_limit)
                                               : frame(number, m_limit, task);
    }

private:
    Source m_source;
    Size m_limit;
};

PictureLoader::PictureLoader(Workbench& workbench, Quality quality)
    : m_workbench(workbench), m_quality(quality) {
    connect(&workbench.session(), &SessionState::sessionChanged, this, &PictureLoader::release);
    connect(&workbench.session(), &SessionState::videoChanged, this, &PictureLoader::followVideo);
    // An analysis stores thumbnails.
    connect(&workbench.analyser(), &VideoAnalyser::foldingChanged, this,
            [this] { m_notStored.clear(); });
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &PictureLoader::giveUpUnwanted);
    m_idle.setSingleShot(true);
    connect(&m_idle, &QTimer::timeout, this, [this] {
        if (m_loading) {
            m_idle.start();
        } else {
            m_fetcher.reset();
        }
    });
}

PictureLoader::~PictureLoader() = default;

void PictureLoader::setSource(Source source) {
    if (source != m_source) {
        m_source = source;
        release();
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
    giveUpUnwanted();
    loadNext();
}

void PictureLoader::release() {
    stop();
    m_cache.clear();
}

QImage PictureLoader::picture(int number) const {
    const QImage* image = m_cache.object(number);
    return image ? *image : QImage();
}

void PictureLoader::followVideo() {
    const auto& video = m_workbench.session().session().video;
    if (!m_video || m_video->index.stamps != video->index.stamps) {
        release(); // The numbers now stand for other pictures.
        return;
    }
    std::vector<int> wanted = m_wanted;
    stop();
    want(std::move(wanted));
}

qsizetype PictureLoader::costOf(const QImage& image) const {
    // The decoder keeps its own frames, so more large pictures than these would gain little.
    constexpr qsizetype mostLargePictures = 9;
    const qsizetype least = m_quality == Quality::Large ? m_cache.maxCost() / mostLargePictures : 0;
    return std::max(least, image.sizeInBytes());
}

void PictureLoader::stop() {
    m_jobs.cancelAll();
    m_fetcher.reset();
    m_wanted.clear();
    m_loading.reset();
    m_failures.clear();
    m_notStored.clear();
}

void PictureLoader::loadNext() {
    std::erase_if(m_wanted, [this](int number) {
        return m_cache.contains(number) || m_failures.contains(number);
    });
    if (m_loading || m_wanted.empty()) {
        return;
    }
    const auto quick = std::ranges::find_if(
        m_wanted, [this](int number) { return !m_notStored.contains(number); });
    load(quick == m_wanted.end() ? m_wanted.front() : *quick);
}

void PictureLoader::load(int number) {
    if (!m_fetcher) {
        const Session& session = m_workbench.session().session();
        m_video = session.video;
        m_cache.setMaxCost(cacheBytes(session, m_quality));
        m_fetcher = std::make_shared<Fetcher>(m_workbench.store(), session, m_source, m_quality);
    }
    m_loading = number;
    m_patience.start(slowLoad);
    m_idle.start(m_quality == Quality::Large ? largeIdleTime : thumbnailIdleTime);

    const bool mayBeStored = m_source == Source::Video && m_quality == Quality::Thumbnail &&
                             !m_notStored.contains(number);
    const auto finish = [this, number] {
        m_loading.reset();
        loadNext();
        if (m_cache.contains(number) || m_failures.contains(number)) {
            Q_EMIT loaded(number);
        }
    };
    m_jobs.submit(
        [fetcher = m_fetcher, number, mayBeStored](const Task& task) {
            return mayBeStored ? fetcher->storedThumbnail(number) : fetcher->decode(number, task);
        },
        [this, number, finish](const QImage& image) {
            if (image.isNull()) {
                m_notStored.insert(number);
            } else {
                m_cache.insert(number, new QImage(image), costOf(image));
            }
            finish();
        },
        [this, number, finish](const QString& message) {
            m_failures.insert(number, message);
            finish();
        });
}

void PictureLoader::giveUpUnwanted() {
    if (!m_loading || m_patience.isActive()) {
        return;
    }
    const auto isNear = [this](int number) { return std::abs(number - *m_loading) <= nearby; };
    if (std::ranges::none_of(m_wanted, isNear)) {
        m_jobs.cancelAll();
        m_loading.reset();
        loadNext();
    }
}

} // namespace framelens::ui
