#include "ui/picker/runs/run_thumbnails.h"

#include "framelens/media/picture_codec.h"
#include "framelens/store/library.h"
#include "ui/state/workbench.h"

namespace framelens::ui {
namespace {

/// More than a screen shows, or a repaint would evict what it has just asked for.
constexpr qsizetype mostHeld = 160;

QImage storedPicture(const store::Library& library, SessionId id, FrameNumber frame, Size limit) {
    const std::optional<Bytes> stored = library.thumbnail(id, frame);
    if (!stored) {
        return {};
    }
    const Picture picture = media::decodePicture(*stored, limit);
    return QImage(reinterpret_cast<const uchar*>(picture.pixels.data()), picture.size.width,
                  picture.size.height, QImage::Format_RGB32)
        .copy();
}

} // namespace

RunThumbnails::RunThumbnails(Workbench& workbench, Size limit)
    : m_workbench(workbench), m_limit(limit), m_cache(mostHeld) {
    const auto retry = [this] {
        m_notStored.clear();
        Q_EMIT changed();
    };
    connect(&workbench.library(), &LibraryState::sessionsChanged, this, retry);
    connect(&workbench.session(), &SessionState::allSaved, this, retry);
    connect(&workbench.finder(), &SceneFinder::advanced, this, retry);
    // Its frames may have other numbers now.
    connect(&workbench.session(), &SessionState::videoChanged, this, [this] { m_cache.clear(); });
    connect(&m_jobs, &JobQueue::changed, this, &RunThumbnails::loadNext);
}

QImage RunThumbnails::picture(SessionId id, FrameNumber frame) {
    const Key key{static_cast<long long>(id), frame};
    if (const QImage* cached = m_cache.object(key)) {
        return *cached;
    }
    if (!m_notStored.contains(key)) {
        m_wanted.removeOne(key);
        m_wanted.append(key);
        if (m_wanted.size() > mostHeld) {
            m_wanted.removeFirst();
        }
        loadNext();
    }
    return {};
}

void RunThumbnails::loadNext() {
    if (m_jobs.isBusy() || m_wanted.isEmpty()) {
        return;
    }
    const Key key = m_wanted.last();
    const auto keep = [this, key](const QImage& image) {
        m_wanted.removeOne(key);
        if (image.isNull()) {
            m_notStored.insert(key);
        } else {
            m_cache.insert(key, new QImage(image));
            Q_EMIT changed();
        }
    };
    m_jobs.submit(
        [library = m_workbench.store(), key, limit = m_limit](const Task&) {
            return storedPicture(*library, SessionId{key.first}, key.second, limit);
        },
        keep, [keep](const QString&) { keep({}); });
}

} // namespace framelens::ui
