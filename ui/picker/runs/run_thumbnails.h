#pragma once

#include "framelens/core/session.h"
#include "ui/state/job_queue.h"

#include <QCache>
#include <QImage>
#include <QSet>

namespace framelens::ui {

class Workbench;

/// Reads any session's stored thumbnails in the background, into a bounded cache.
class RunThumbnails : public QObject {
    Q_OBJECT

public:
    /// No picture is larger than `limit`.
    RunThumbnails(Workbench& workbench, Size limit);

    /// Null until it is loaded, which asking sets off. Cheap enough for a paint.
    QImage picture(SessionId id, FrameNumber frame);

Q_SIGNALS:
    /// Asking again may give more.
    void changed();

private:
    using Key = std::pair<long long, FrameNumber>;

    void loadNext();

    Workbench& m_workbench;
    Size m_limit;
    QCache<Key, QImage> m_cache;
    QSet<Key> m_notStored;
    QList<Key> m_wanted; ///< The latest last.
    JobQueue m_jobs{JobQueue::Policy::Append};
};

} // namespace framelens::ui
